//! The examples in the README and the manual print what they show.

#[test]
fn examples_run() {
    let cache = crate::sandbox::shared_cache();
    trycmd::TestCases::new()
        .register_bin("changeling", crate::sandbox::program())
        .env("CHANGELING_CACHE_DIR", cache.to_str().unwrap())
        .case("README.md")
        .case("docs/*.md");
}

#[test]
fn the_long_help_names_the_cache_and_credits_the_sources() {
    let sandbox = crate::sandbox::Sandbox::new();
    let help = sandbox.answer("--help");
    let notice = "the copyright notice must be\n  prominently displayed";
    assert!(help.contains("SCOWL") && help.contains(notice), "{help}");
    // Where the line wraps depends on the folder's name.
    assert!(Vec::from_iter(help.split_whitespace()).join(" ").contains("safe to delete"), "{help}");
    assert!(sandbox.answer("notices").contains(notice));
    assert!(sandbox.answer("man").contains("\\-\\-fold\\-accents"));
    assert!(sandbox.answer("completions bash").contains("--avoid-file"));
}
