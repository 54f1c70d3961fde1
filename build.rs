//! Links GCC's unwinder into the program, where it can, so that starting it loads one shared library less.
//! That is about a tenth of the time of a whole query.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = env::var("TARGET").unwrap_or_default();
    let uses_host_linker =
        env::var("HOST").is_ok_and(|host| host == target) && env::var_os("RUSTC_LINKER").is_none();
    let is_static =
        env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|features| features.contains("crt-static"));
    if env::var_os("CARGO_FEATURE_CLI").is_none()
        || !target.ends_with("-linux-gnu")
        || !uses_host_linker
        || is_static
    {
        return;
    }
    let Ok(found) = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output() else { return };
    let archive = String::from_utf8_lossy(&found.stdout);
    if Path::new(archive.trim()).is_file() {
        for argument in ["-Wl,--whole-archive", archive.trim(), "-Wl,--no-whole-archive"] {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
}
