"""Which words take each mark, and which are flagged as offensive."""

from collections.abc import Callable, Iterable

import forms
from labels import labelled, matching, require, sections
from sources import Sources, unaccented


def _expand(stems: Iterable[str], inflect: Callable[[str], set[str]]) -> set[str]:
    return {form for stem in stems for form in inflect(stem)}


def offensive(words: set[str], sources: Sources) -> set[str]:
    added, cleared = labelled("flagged.txt"), labelled("cleared.txt")
    stems = ((sources.profanities() & words) | added) - cleared
    return ((_expand(stems, forms.family) & words) | matching(added, words)) - cleared


def sensitive(words: set[str]) -> set[str]:
    entries = sections("sensitive.txt")
    found = _expand(entries["stem"], forms.family) | matching(entries["stem"], words) | entries["exact"]
    return (found & words) - entries["ordinary"]


def basic(common: set[str], unfit: set[str]) -> set[str]:
    entries = sections("basic.txt")
    refused = entries.pop("refused")
    listed = set[str]().union(*entries.values())
    require("basic.txt", listed, common - unfit, "not common, or flagged, or sensitive")
    inflections = (
        _expand(entries["noun"], forms.with_s)
        | _expand(entries["verb"], forms.of_verb)
        | _expand(entries["irregular"], lambda verb: forms.with_s(verb) | forms.with_ending(verb, "ing"))
        | _expand(entries["adjective"], forms.of_adjective)
    )
    return listed | ((inflections & common) - unfit - refused)


def inflected(words: set[str], sources: Sources) -> set[str]:
    """Forms of other words, less those that are base forms in their own right."""
    parts = "noun", "verb", "adj", "adv"
    nouns, verbs, adjectives, adverbs = map(sources.lemmas, parts)
    lemmas = nouns | verbs | adjectives | adverbs
    stems = {word for word in words if len(word) > 2}
    # Forms of a word of the right part of speech. WordNet has `baked` and `arms` as lemmas too, so that clears none.
    sure = _expand(words & nouns, forms.with_s) | _expand(words & verbs, forms.of_verb)
    sure |= _expand(stems & adjectives, lambda adjective: forms.with_ending(adjective, "est"))
    sure |= _expand(parts, sources.irregular_forms)
    # Words that only look like forms, which a lemma of their own clears: `ceiling`, `mumps`, `owner`.
    likely = _expand(stems, forms.of_verb) | _expand(stems & adjectives, forms.of_adjective)
    likely |= _expand((stem for stem in stems if stem.endswith("y")), forms.of_adjective)
    likely |= {stem + "s" for stem in stems if not stem.endswith("s")}
    likely |= {stem + ending for stem in stems for ending in ("ed", "ing")}
    likely |= {stem[:-3] + "men" for stem in stems if stem.endswith("man")}
    entries = sections("inflected.txt")
    return ((sure | (likely - lemmas) | entries["inflected"]) & words) - entries["base"]


def spellings(words: set[str], sources: Sources) -> tuple[set[str], set[str]]:
    """The words that only American spelling has, and those that only British spelling has."""

    def spelt(*names: str) -> set[str]:
        return set(map(unaccented, sources.sizes(*names))) & words

    shared, american, british = spelt("english"), spelt("american"), spelt("british", "british_z")
    # The unnamed variants are no sign of American spelling: `dwarves` and `sawn` are among them.
    variants, british_variants = spelt("variant_1", "variant_2"), spelt("british_variant_1")
    only_american = american - shared - british - british_variants
    only_british = (british | (british_variants - variants)) - shared - american
    entries = sections("spellings.txt")
    require("spellings.txt", set[str]().union(*entries.values()), words, "not in the word list")
    both = entries["both"] | _expand(entries["both"], forms.of_verb)
    return (
        (only_american - both - entries["british"]) | entries["american"],
        (only_british - both - entries["american"]) | entries["british"],
    )
