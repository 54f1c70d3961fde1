//! The catalogues of text for players, one for each language.
