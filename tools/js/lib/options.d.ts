// Generated from the Rust definitions by `npm run generate` in tools/js. Do not edit.

import type { Rows, Span, Words } from "./arguments.js";
import type * as replies from "./replies.js";

export interface BenchmarkOptions {
  /** How many random pairs of words to search between [default: 10000] */
  pairs?: number | bigint;
  /** Draw other pairs [default: 0] */
  seed?: number | bigint;
  /** Only the words of this vocabulary: basic, common, standard or all [default: all] */
  vocabulary?: "basic" | "common" | "standard" | "all";
  /** american or british: leave out the words that only the other has */
  spelling?: "american" | "british";
  /** Keep the words that are flagged as slurs or obscenities */
  allowOffensive?: boolean;
  /** In your own list, also leave out the slurs and obscenities that Changeling knows */
  skipOffensive?: boolean;
  /** Only words of so many letters */
  length?: Span;
}

export interface BoardOptions {
  /** The saved game */
  state?: object;
  /** What the player does */
  actions?: replies.BoardAction[];
  /** The game keeps those of its words that have left the list */
  allowUnlisted?: boolean;
}

export interface BuildOptions {
  /** A second list that says how common words are, by its counts or its order; or "english" */
  frequencies?: Words;
  /** More words to flag as offensive, or "english" for the built-in flags; may be repeated */
  offensive?: Words;
  /** How many of the commonest words are "common" [default: a quarter of the list] */
  commonWords?: number | bigint;
  /** The encoding of every text file that is neither UTF-8 nor marked by a BOM, such as latin1 */
  encoding?: string;
  /** Which column holds the word, from 1 or by its heading */
  column?: number | string;
  /** Which column holds the count; or "none" to ignore counts */
  countColumn?: number | string;
  /** Take every field of every line as a word */
  split?: boolean;
  /** Say what the list is: lines, table, json, jsonl, spreadsheet or hunspell */
  listFormat?: "lines" | "table" | "json" | "jsonl" | "spreadsheet" | "hunspell";
  /** Take each match in each line as an entry: group 1 is the word, and group 2, if any, its count */
  pattern?: string;
  /** The list's language, such as tr or pt-BR, whose spelling rules then apply to questions too */
  language?: string;
  /** Count each of these sequences as one letter, as in ch,sh,th; or "none" [default: the language's own] */
  letters?: Iterable<string>;
  /** Take every form that a Hunspell dictionary's .aff allows, and not only the stems */
  inflect?: boolean;
  /** Leave out longer words */
  maxLetters?: number | bigint;
  /** Leave out entries that hold a capital letter, such as proper names */
  skipCapitalized?: boolean;
  /** Keep entries with punctuation or digits, each counted as a letter */
  keepPunctuation?: boolean;
  /** Treat é as e, apart from the letters given, as in `foldAccents`=ñ */
  foldAccents?: boolean | string;
}

export interface DealBoardOptions {
  /** The first word */
  from?: string;
  /** The last word. It needs `from`, and then nothing is left to chance */
  to?: string;
  /** A whole ladder, in place of the two ends. With clues, it is the answer */
  ladder?: Iterable<string>;
  /** The daily puzzle of this day */
  date?: string | Date;
  /** The same seed and words give the same game */
  seed?: number | bigint;
  /** The letters of the two ends */
  letters?: number | bigint;
  /** The rungs of the answer, with its ends */
  rungs?: number | bigint;
  /** For golf. A mode other than classic needs built-in English, or an index with its rule */
  mode?: "classic" | "double" | "wild";
  /** A short answer in basic words */
  easy?: boolean;
  /** The answer and the hints keep to this spelling */
  spelling?: "american" | "british";
  /** Play with clues: the built-in ones, or first these, by their words. On a board, each rung then takes only the word of its clue */
  clues?: boolean | Record<string, string>;
  /** Which built-in clues the rungs and the hints have. It does not change the puzzle */
  clueStyle?: "plain" | "crossword";
  /** How the two given ends are related */
  link?: string;
  /** Words that no puzzle, hint or answer has */
  avoid?: Iterable<string>;
  /** For a board with two given ends: it takes only common words */
  everyday?: boolean;
  /** Last words to pass over, while there are others */
  seen?: Iterable<string>;
  /** Pairs of ends to pass over, while there are others */
  played?: [string, string][];
}

export interface DealGolfOptions {
  /** The first word */
  from?: string;
  /** The last word. It needs `from`, and then nothing is left to chance */
  to?: string;
  /** A whole ladder, in place of the two ends. With clues, it is the answer */
  ladder?: Iterable<string>;
  /** The daily puzzle of this day */
  date?: string | Date;
  /** The same seed and words give the same game */
  seed?: number | bigint;
  /** The letters of the two ends */
  letters?: number | bigint;
  /** The rungs of the answer, with its ends */
  rungs?: number | bigint;
  /** For golf. A mode other than classic needs built-in English, or an index with its rule */
  mode?: "classic" | "double" | "wild";
  /** A short answer in basic words */
  easy?: boolean;
  /** The answer and the hints keep to this spelling */
  spelling?: "american" | "british";
  /** Play with clues: the built-in ones, or first these, by their words. On a board, each rung then takes only the word of its clue */
  clues?: boolean | Record<string, string>;
  /** Which built-in clues the rungs and the hints have. It does not change the puzzle */
  clueStyle?: "plain" | "crossword";
  /** How the two given ends are related */
  link?: string;
  /** Words that no puzzle, hint or answer has */
  avoid?: Iterable<string>;
  /** For a board with two given ends: it takes only common words */
  everyday?: boolean;
  /** Last words to pass over, while there are others */
  seen?: Iterable<string>;
  /** Pairs of ends to pass over, while there are others */
  played?: [string, string][];
}

export interface DealShuffleOptions {
  /** The first word */
  from?: string;
  /** The last word. It needs `from`, and then nothing is left to chance */
  to?: string;
  /** A whole ladder, in place of the two ends. With clues, it is the answer */
  ladder?: Iterable<string>;
  /** The daily puzzle of this day */
  date?: string | Date;
  /** The same seed and words give the same game */
  seed?: number | bigint;
  /** The letters of the two ends */
  letters?: number | bigint;
  /** The rungs of the answer, with its ends */
  rungs?: number | bigint;
  /** For golf. A mode other than classic needs built-in English, or an index with its rule */
  mode?: "classic" | "double" | "wild";
  /** A short answer in basic words */
  easy?: boolean;
  /** The answer and the hints keep to this spelling */
  spelling?: "american" | "british";
  /** Play with clues: the built-in ones, or first these, by their words. On a board, each rung then takes only the word of its clue */
  clues?: boolean | Record<string, string>;
  /** Which built-in clues the rungs and the hints have. It does not change the puzzle */
  clueStyle?: "plain" | "crossword";
  /** How the two given ends are related */
  link?: string;
  /** Words that no puzzle, hint or answer has */
  avoid?: Iterable<string>;
  /** For a board with two given ends: it takes only common words */
  everyday?: boolean;
  /** Last words to pass over, while there are others */
  seen?: Iterable<string>;
  /** Pairs of ends to pass over, while there are others */
  played?: [string, string][];
}

export interface DistancesOptions {
  /** Only the words that are at most this many steps away */
  within?: number | bigint;
  /** Only the words of this vocabulary: basic, common, standard or all [default: all] */
  vocabulary?: "basic" | "common" | "standard" | "all";
  /** american or british: leave out the words that only the other has */
  spelling?: "american" | "british";
  /** Keep the words that are flagged as slurs or obscenities */
  allowOffensive?: boolean;
  /** In your own list, also leave out the slurs and obscenities that Changeling knows */
  skipOffensive?: boolean;
  /** Only words of so many letters */
  length?: Span;
}

export interface ExportOptions {
  /** tsv (two words a line, each edge once), json, graphml or dot */
  format?: "tsv" | "graphml" | "dot" | "json";
  /** Only the words of this vocabulary: basic, common, standard or all [default: all] */
  vocabulary?: "basic" | "common" | "standard" | "all";
  /** american or british: leave out the words that only the other has */
  spelling?: "american" | "british";
  /** Keep the words that are flagged as slurs or obscenities */
  allowOffensive?: boolean;
  /** In your own list, also leave out the slurs and obscenities that Changeling knows */
  skipOffensive?: boolean;
  /** Only words of so many letters */
  length?: Span;
}

export interface GenerateOptions {
  /** How many puzzles */
  puzzles?: number | bigint;
  /** The letters of every word in play */
  length?: Span;
  /** The letters of the two ends [default: 4..5] */
  endLength?: Span;
  /** The steps of the answer [default: 4..6] */
  steps?: Span;
  /** A long ladder for clues to guide: it has the steps asked for (8..10 by default), even where a shorter one exists */
  detours?: boolean;
  /** Clued rungs to put in order, and then two related ends to find (6 steps by default) */
  shuffled?: boolean;
  /** easy, medium or hard; or rising, for a run that goes from easy to hard */
  difficulty?: "easy" | "medium" | "hard" | "rising";
  /** Only puzzles with one solution */
  unique?: boolean;
  /** The first word */
  from?: string;
  /** The last word */
  to?: string;
  /** Ends that are related in meaning, such as cold and warm */
  themed?: boolean;
  /** Each puzzle has an end from this list, such as the week's spelling words */
  endsFrom?: Iterable<string>;
  /** Your own puzzles: two ends a line, a whole ladder, or earlier output that you have edited */
  pairs?: Rows;
  /** With `pairs`: take each whole ladder as it is written, whatever its moves */
  anyMoves?: boolean;
  /** A clue for each word between the ends */
  clues?: boolean;
  /** plain, or crossword for clues like those of a quick crossword [default: plain] */
  clueStyle?: "plain" | "crossword";
  /** A table of word and clue, which comes before the built-in clues */
  cluesFile?: Rows;
  /** The words of the ends and the answer: basic, common, standard or all [default: common] */
  vocabulary?: "basic" | "common" | "standard" | "all";
  /** Only words spelt with these letters and groups, as in s,a,t,sh,a_e; in English, each with its usual sound */
  using?: Iterable<string>;
  /** Only words with one of these patterns of consonants and vowels, as in cvc,ccvc */
  shape?: Iterable<string>;
  /** The words that a solver might use, among which there is no shorter ladder [default: all] */
  accept?: "basic" | "common" | "standard" | "all";
  /** american or british: choose no word that only the other has */
  spelling?: "american" | "british";
  /** Choose slurs and obscenities too */
  allowOffensive?: boolean;
  /** Words that stand in no puzzle */
  avoid?: Iterable<string>;
  /** A list of words that stand in no puzzle */
  avoidFile?: Iterable<string>;
  /** Earlier output, as text, CSV or JSON: none of its pairs comes again */
  exclude?: Rows;
  /** The same seed, words and options give the same puzzles */
  seed?: number | bigint;
  /** Today's puzzles, in UTC */
  daily?: boolean;
  /** The puzzles of that day */
  date?: string | Date;
  /** The puzzles of so many days, from that of `date` or `daily` */
  days?: number | bigint;
  /** The longest wait for the next puzzle [default: 10] */
  timeLimit?: number;
  /** html is a worksheet to print, and book a book, also in HTML */
  format?: "text" | "csv" | "html" | "book";
  /** The title of the worksheet or the book */
  title?: string;
  /** For the title page of the book */
  author?: string;
  /** For the back of that page: the copyright, the publisher and the ISBN, on lines of their own */
  imprint?: string;
  /** Print words in small letters */
  lowercase?: boolean;
  /** Say beside each printed rung what to do */
  guide?: boolean;
  /** a4, a5, letter, or inches as in 8x10 [default: 6x9 for a book; a worksheet fits both A4 and Letter] */
  paper?: string;
  /** The puzzles on each page [default: as many as fit] */
  perPage?: number | bigint;
  /** The size of the clues and other text, from 7 to 36 [default: 12 for a book] */
  fontSize?: number | bigint;
  /** Your own instructions to print, in place of the usual ones */
  instructions?: string;
  /** Your words for "Name", "Date" and "Answer key"; pages that would be in English then leave out the rest of it */
  labels?: string;
}

export interface GolfOptions {
  /** The saved game */
  state?: object;
  /** What the player does */
  actions?: string[];
  /** The game keeps those of its words that have left the list */
  allowUnlisted?: boolean;
}

export interface GroupsOptions {
  /** List the largest group, a word a line */
  largest?: boolean;
  /** List the words that have no neighbour */
  aloof?: boolean;
  /** Only the words of this vocabulary: basic, common, standard or all [default: all] */
  vocabulary?: "basic" | "common" | "standard" | "all";
  /** american or british: leave out the words that only the other has */
  spelling?: "american" | "british";
  /** Keep the words that are flagged as slurs or obscenities */
  allowOffensive?: boolean;
  /** In your own list, also leave out the slurs and obscenities that Changeling knows */
  skipOffensive?: boolean;
  /** Only words of so many letters */
  length?: Span;
}

export interface NeighborsOptions {
  /** The words to choose from: basic, common, standard or all [default: standard; query falls back on all] */
  vocabulary?: "basic" | "common" | "standard" | "all";
  /** american or british: choose no word that only the other has */
  spelling?: "american" | "british";
  /** Choose slurs and obscenities too */
  allowOffensive?: boolean;
  /** Words not to choose */
  avoid?: Iterable<string>;
  /** A list of words not to choose */
  avoidFile?: Iterable<string>;
  /** Choose only words of so many letters */
  length?: Span;
  /** The ends need not be in the list; or with a value, only that end */
  freeEnds?: boolean | "from" | "to";
}

export interface QueryOptions {
  /** Pass through these words, in order */
  via?: Iterable<string>;
  /** What the best ladder has least of: steps, rarity or alphabet [default: steps] */
  minimize?: "steps" | "rarity" | "alphabet";
  /** Exactly this many steps, with no word twice */
  steps?: number | bigint;
  /** The rungs between the ends: each a word, a pattern such as _a_d, or _ for any word */
  rungs?: Iterable<string>;
  /** The `rungs`, up to 8, may come in any order */
  anyOrder?: boolean;
  /** bidirectional or bfs; both give the same ladder [default: bidirectional] */
  algorithm?: "bidirectional" | "bfs";
  /** The longest wait for the next line of output [default: 10] */
  timeLimit?: number;
  /** The words to choose from: basic, common, standard or all [default: standard; query falls back on all] */
  vocabulary?: "basic" | "common" | "standard" | "all";
  /** american or british: choose no word that only the other has */
  spelling?: "american" | "british";
  /** Choose slurs and obscenities too */
  allowOffensive?: boolean;
  /** Words not to choose */
  avoid?: Iterable<string>;
  /** A list of words not to choose */
  avoidFile?: Iterable<string>;
  /** Choose only words of so many letters */
  length?: Span;
  /** The ends need not be in the list; or with a value, only that end */
  freeEnds?: boolean | "from" | "to";
}

export interface ShuffleOptions {
  /** The saved game */
  state?: object;
  /** What the player does */
  actions?: replies.ShuffleAction[];
  /** The game keeps those of its words that have left the list */
  allowUnlisted?: boolean;
}

export interface StatsOptions {
  /** Also find the longest shortest ladder, and every pair of ends that far apart */
  longest?: boolean;
  /** Also find the distances between all words, and the most central words */
  distances?: boolean;
  /** Estimate those distances from this many random words */
  sample?: number | bigint;
  /** Draw another sample [default: 0] */
  seed?: number | bigint;
  /** Also find the transitivity, the mean clustering coefficient and the assortativity */
  clustering?: boolean;
  /** Give up after this long [default: never] */
  timeLimit?: number;
  /** Only the words of this vocabulary: basic, common, standard or all [default: all] */
  vocabulary?: "basic" | "common" | "standard" | "all";
  /** american or british: leave out the words that only the other has */
  spelling?: "american" | "british";
  /** Keep the words that are flagged as slurs or obscenities */
  allowOffensive?: boolean;
  /** In your own list, also leave out the slurs and obscenities that Changeling knows */
  skipOffensive?: boolean;
  /** Only words of so many letters */
  length?: Span;
}

export interface VerifyOptions {
  /** Check the moves alone, and not whether the words are in the list */
  anyWords?: boolean;
  /** Put up to 20 words in an order that makes a ladder, and count such orders */
  anyOrder?: boolean;
  /** The ends need not be in the list; or with a value, only that end */
  freeEnds?: boolean | "from" | "to";
  /** Reject a ladder if the list has a shorter one */
  shortest?: boolean;
}

/** Every option of each request, with those that a method takes in other ways. */
export interface OptionsOf {
  "benchmark": BenchmarkOptions & {
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "board": BoardOptions & {
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "build": BuildOptions & {
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "deal-board": DealBoardOptions & {
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "deal-golf": DealGolfOptions & {
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "deal-shuffle": DealShuffleOptions & {
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "distances": DistancesOptions & {
    /** The word to measure from */
    word?: string;
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "export": ExportOptions & {
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "generate": GenerateOptions & {
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "golf": GolfOptions & {
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "groups": GroupsOptions & {
    /** List only this word's group */
    word?: string;
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "neighbors": NeighborsOptions & {
    /** The word whose neighbours to list; with `freeEnds` it need not be listed */
    word?: string;
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "query": QueryOptions & {
    /** The first word; with `rungs`, it may be a pattern */
    from?: string;
    /** The last word; with `rungs`, it may be a pattern */
    to?: string;
    /** Every shortest ladder, or every one that fits `steps` or `rungs` */
    all?: boolean;
    /** With `all` or `disjoint`: at most this many */
    limit?: number | bigint;
    /** How many of those ladders there are */
    count?: boolean;
    /** As many of those as possible that share no word but the ends */
    disjoint?: boolean;
    /** Also say how many words and edges the search touched */
    explain?: boolean;
    /** With `all`: a picture of the ladders as one graph */
    format?: "dot" | "svg";
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "shuffle": ShuffleOptions & {
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "stats": StatsOptions & {
    /** A header and one row of the single figures */
    format?: "csv";
    /** The first cell of that row [default: the name of the list's file, or english] */
    name?: string;
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
  "verify": VerifyOptions & {
    /** The words of the ladder */
    ladder?: Iterable<string>;
    /** What a move is: change1, change2, edit1 or edit2, each with or without +anagram [default: change1] */
    rule?: "change1" | "change2" | "edit1" | "edit2" | "change1+anagram" | "change2+anagram" | "edit1+anagram" | "edit2+anagram";
  };
}
