"""The regular forms of English words. Some are no words, so callers keep only those in the word list."""

import re


def with_s(stem: str) -> set[str]:
    """Plurals, and verbs in the third person."""
    if re.search(r"[^aeiou]y$", stem):
        return {stem[:-1] + "ies"}
    if stem.endswith(("s", "x", "z", "ch", "sh")):
        return {stem + "es"}
    return {stem + "s", stem + "es"} if stem.endswith("o") else {stem + "s"}


def with_ending(stem: str, ending: str) -> set[str]:
    """Forms in `ed`, `ing`, `er` or `est`."""
    if ending == "ing" and stem.endswith("ie"):
        return {stem[:-2] + "ying"}
    if ending == "ing" and re.search(r"(^b|[eoy])e$", stem):
        return {stem + ending}
    if stem.endswith("e"):
        return {stem[:-1] + ending}
    if ending != "ing" and re.search(r"[^aeiou]y$", stem):
        return {stem[:-1] + "i" + ending}
    if not re.search(r"(^|[^aeiou]|qu)[aeiou][^aeiouwxy]$", stem):
        return {stem + ending}
    # Whether a longer word doubles its last letter depends on its stress, and on the side of the Atlantic.
    one_syllable = len(re.findall(r"[aeiou]+", stem)) == 1
    return {stem + stem[-1] + ending} | (set() if one_syllable else {stem + ending})


def of_verb(stem: str) -> set[str]:
    return with_s(stem) | with_ending(stem, "ed") | with_ending(stem, "ing")


def of_adjective(stem: str) -> set[str]:
    return with_ending(stem, "er") | with_ending(stem, "est")


def family(stem: str) -> set[str]:
    """A stem of any part of speech, with the forms that share its tone."""
    derived = ("ys", "ies", "ied", "ier", "iest", "ily", "iness") if stem.endswith("y") else ()
    return {stem} | of_verb(stem) | {stem[:-1] + ending for ending in derived}
