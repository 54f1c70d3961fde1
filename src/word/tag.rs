//! Language tags.

use icu_locale_core::Locale;

/// The room for a tag in an index.
const MAX_TAG_BYTES: usize = 35;

/// Three-letter and former codes of the languages that Changeling has rules or data for, each after its usual code.
const OTHER_CODES: &str = "ar ara, az aze, bg bul, ca cat, cs ces cze, cy cym wel, da dan, de deu ger, el ell gre, en eng, \
    eo epo, es spa, fa fas per, fi fin, fr fra fre, he heb iw, hi hin, hr hrv, hu hun, id ind in, it ita, ja jpn, ko kor, \
    nb nob, nl nld dut, nn nno, no nor, pl pol, pt por, ro ron rum, ru rus, sk slk slo, sl slv, sr srp, sv swe, th tha, \
    tl tgl, tr tur, uk ukr, vi vie, zh zho chi";

/// The usual form of a tag, such as `pt-BR` for `POR_br`, if it is one that a browser's `Intl` accepts.
pub(crate) fn language_tag(text: &str) -> Option<String> {
    let tag = text.trim().replace('_', "-").parse::<Locale>().ok()?.to_string();
    let (code, rest) = tag.split_at(tag.find('-').unwrap_or(tag.len()));
    let codes = OTHER_CODES.split(", ").find(|codes| codes.split(' ').any(|other| other == code));
    let tag = format!("{}{rest}", codes.map_or(code, |codes| &codes[..2]));
    (tag.len() <= MAX_TAG_BYTES).then_some(tag)
}

/// The language in the name of a dictionary, such as `es_ES`, `de_DE_frami` or `fr`. A name such as `my` or `all` is none.
pub(crate) fn language_in_name(name: &str) -> Option<String> {
    let mut parts = name.split(['_', '-', '.']);
    let code =
        parts.next().filter(|code| code.len() <= 3 && code.bytes().all(|byte| byte.is_ascii_lowercase()))?;
    match parts.find(|part| part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_uppercase())) {
        Some(region) => language_tag(&format!("{code}-{region}")),
        None => OTHER_CODES.split(", ").any(|codes| &codes[..2] == name).then(|| name.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_clear_name_gives_a_language() {
        for (name, tag) in
            [("es_ES", "es-ES"), ("de_DE_frami", "de-DE"), ("sr_Latn_RS", "sr-RS"), ("fr", "fr")]
        {
            assert_eq!(language_in_name(name).as_deref(), Some(tag));
        }
        for name in ["my", "cat", "words", "my_own", "no_names", "index", "list_UK", ""] {
            assert_eq!(language_in_name(name), None, "{name}");
        }
    }

    #[test]
    fn a_tag_is_what_intl_accepts() {
        for (text, tag) in
            [("POR_br", "pt-BR"), ("tur", "tr"), ("es-419", "es-419"), ("ar-u-nu-latn", "ar-u-nu-latn")]
        {
            assert_eq!(language_tag(text).as_deref(), Some(tag));
        }
        for text in ["es-MEX", "zh-yue", "", "e", "spanish!", "de-1996-1996", "en-a"] {
            assert_eq!(language_tag(text), None, "{text}");
        }
    }
}
