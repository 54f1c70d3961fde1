//! On Linux with glibc, links a release build of the program statically, since loading shared libraries takes
//! longer than a whole query. `cargo install` reads no `.cargo/config.toml` from a package, so `crt-static`
//! cannot do this.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Each library that rustc asks for, and the archive that stands in for it.
const LIBRARIES: [(&str, &str); 7] = [
    ("c", "c"),
    ("m", "m"),
    ("dl", "dl"),
    ("rt", "rt"),
    ("util", "util"),
    ("pthread", "pthread"),
    ("gcc_s", "gcc_eh"),
];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=CHANGELING_LINK_DYNAMIC");
    for argument in is_wanted().then(static_link_arguments).flatten().unwrap_or_default() {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
}

/// Whoever gives their own linker or flags has their own plans for linking.
fn is_wanted() -> bool {
    let setting = |name| env::var(name).unwrap_or_default();
    let overrides = ["CHANGELING_LINK_DYNAMIC", "RUSTC_LINKER", "CARGO_ENCODED_RUSTFLAGS"];
    setting("CARGO_FEATURE_CLI") == "1"
        && setting("PROFILE") == "release"
        && setting("TARGET").ends_with("-linux-gnu")
        && setting("TARGET") == setting("HOST")
        && overrides.into_iter().all(|name| setting(name).is_empty())
}

/// `None` where the system cannot link statically, as when it lacks glibc's archives.
fn static_link_arguments() -> Option<Vec<String>> {
    // The linker searches this folder first, and finds no shared library there.
    let folder = PathBuf::from(env::var_os("OUT_DIR")?);
    for (asked, archive) in LIBRARIES {
        let found = Command::new("cc").arg(format!("-print-file-name=lib{archive}.a")).output().ok()?;
        let script = format!("INPUT(\"{}\")", String::from_utf8(found.stdout).ok()?.trim());
        std::fs::write(folder.join(format!("lib{asked}.a")), script).ok()?;
    }
    let mut arguments = vec!["-static-pie".to_owned(), format!("-L{}", folder.to_str()?)];
    arguments.push("-Wl,--start-group,-lgcc_s,-lgcc,-lc,--end-group".into());
    trial_runs(&folder, &arguments)?.then_some(arguments)
}

/// Whether a program that is linked with these arguments can start a thread and unwind it.
fn trial_runs(folder: &Path, arguments: &[String]) -> Option<bool> {
    let (source, program) = (folder.join("trial.rs"), folder.join("trial"));
    std::fs::write(&source, "fn main() { std::thread::spawn(|| panic!()).join().unwrap_err(); }").ok()?;
    let mut rustc = Command::new(env::var_os("RUSTC")?);
    rustc.arg(source).arg("-o").arg(&program);
    rustc.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    Some(rustc.output().ok()?.status.success() && Command::new(program).output().ok()?.status.success())
}
