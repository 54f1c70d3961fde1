//! The text at the end of the long help and the manual page.

pub const EXAMPLES: &str = "\
Examples:
  changeling lead gold                  short for: changeling query lead gold
  changeling words.txt cat dog          short for: changeling query cat dog --words words.txt
  changeling cold _ _a_d _ warm         short for: changeling query cold warm --rungs _,_a_d,_
  changeling generate --puzzles 12 --format html > worksheet.html
  changeling serve --open

Exit status: 0 for an answer, 1 when the answer is no, 2 for an error.";

const CREDITS: &str = "\
Built-in English comes from SCOWL, copyright 2000-2011 Kevin Atkinson, which draws on 12Dicts by Alan Beale, \
ENABLE by M. Cooper and Alan Beale, Moby Words by Grady Ward, Brian Kelk's UK English Wordlist, WordNet 1.6 \
(copyright 1997 Princeton University), Ispell (copyright 1993 Geoff Kuenning) and The UK Advanced Cryptics \
Dictionary (UKACD), whose notice reads:

  Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.

  The following restriction is placed on the use of this publication:
  if The UK Advanced Cryptics Dictionary is used in a software package
  or redistributed in any form, the copyright notice must be
  prominently displayed and the text of this document must be included
  verbatim.

  There are no other restrictions: I would like to see the list
  distributed as widely as possible.

Base forms draw on WordNet 3.0 (copyright 2006 Princeton University), and the sounds of words come from \
CMUdict (copyright 1993-2015 Carnegie Mellon University). The clues are model-written, and the other \
marks and the related pairs model-labelled. The lists of offensive words, in English and other languages, start from cuss (copyright 2016 Titus Wormer, MIT) and naughty-words (copyright \
2012-2020 Shutterstock, Inc., CC BY 4.0), with model-labelled changes. `changeling notices` prints every \
source's notice in full.";

/// Each source's name and its notice, verbatim.
const NOTICES: [(&str, &str); 5] = [
    ("SCOWL", include_str!("../../../data/notices/scowl.txt")),
    ("WordNet", include_str!("../../../data/notices/wordnet.txt")),
    ("CMUdict", include_str!("../../../data/notices/cmudict.txt")),
    ("cuss", include_str!("../../../data/notices/cuss.txt")),
    ("naughty-words", include_str!("../../../data/notices/naughty-words.txt")),
];

/// `tools/release` sets this where it links glibc into the program.
const GLIBC_NOTICE: Option<&str> = option_env!("CHANGELING_GLIBC_NOTICE");
/// Its licence asks for this wherever the program shows other copyright notices.
const GLIBC_CREDIT: &str = "\n\nThis build includes the GNU C Library, copyright the Free Software Foundation, Inc. and \
others, under the GNU LGPL 2.1 or later. `changeling notices` says where its source and that licence are.";

pub fn long_ending(cache_folder: &str) -> String {
    let glibc = GLIBC_NOTICE.map_or("", |_| GLIBC_CREDIT);
    format!(
        "{EXAMPLES}\n\nIndexes of built-in English are kept in {cache_folder}, which is safe to delete. \
         CHANGELING_CACHE_DIR names another folder.\n\n{CREDITS}{glibc}"
    )
}

pub fn all_notices() -> String {
    let notices = NOTICES.into_iter().chain(GLIBC_NOTICE.map(|notice| ("glibc", notice)));
    Vec::from_iter(notices.map(|(source, notice)| format!("===== {source} =====\n\n{notice}"))).join("\n")
}
