//! Unicode's normal forms. Their tables would be a tenth of the static site's module, so that asks the browser, which
//! has them too.

pub(crate) use source::{nfc, nfd, nfkc};

#[cfg(not(all(feature = "js-normalization", target_arch = "wasm32", target_os = "unknown")))]
mod source {
    use unicode_normalization::{UnicodeNormalization, is_nfc};

    pub fn nfc(text: String) -> String {
        if is_nfc(&text) { text } else { text.nfc().collect() }
    }

    pub fn nfd(text: &str) -> impl Iterator<Item = char> {
        text.nfd()
    }

    pub fn nfkc(text: &str) -> String {
        text.nfkc().collect()
    }
}

#[cfg(all(feature = "js-normalization", target_arch = "wasm32", target_os = "unknown"))]
mod source {
    pub fn nfc(text: String) -> String {
        in_form("NFC", &text)
    }

    pub fn nfd(text: &str) -> impl Iterator<Item = char> {
        Vec::from_iter(in_form("NFD", text).chars()).into_iter()
    }

    pub fn nfkc(text: &str) -> String {
        in_form("NFKC", text)
    }

    fn in_form(form: &str, text: &str) -> String {
        if text.is_ascii() { text.to_owned() } else { js_sys::JsString::from(text).normalize(form).into() }
    }
}
