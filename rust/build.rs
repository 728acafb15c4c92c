//! Finds the folder of libopsmith: through OPSMITH_COMMAND if that names the `opsmith` program, or
//! else in the wheel that holds this crate, or else through the `opsmith` on PATH.

use std::env;
use std::path::Path;
use std::process::Command;

fn ask(command: &str) -> String {
    let output = Command::new(command)
        .args(["config", "--libdir"])
        .output()
        .unwrap_or_else(|error| {
            panic!("cannot run `{command}`: {error}. Set OPSMITH_COMMAND to .venv/bin/opsmith.")
        });
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success(),
        "`{command} config` failed: {complaint}"
    );
    String::from_utf8_lossy(&output.stdout)
        .trim_end()
        .to_owned()
}

fn in_this_wheel() -> Option<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2)?;
    let folder = folder.join("lib");
    let is_there = folder.join("libopsmith.so.1").exists();
    is_there.then(|| folder.display().to_string())
}

fn main() {
    println!("cargo:rerun-if-env-changed=OPSMITH_COMMAND");
    let folder = match env::var("OPSMITH_COMMAND") {
        Ok(command) => ask(&command),
        Err(_) => in_this_wheel().unwrap_or_else(|| ask("opsmith")),
    };
    println!("cargo:rustc-env=OPSMITH_LIBDIR={folder}");
    // The crate loads the library at run time, since Cargo passes no run path on. These serve a
    // dependent that also links C code against it, and sets a run path from DEP_OPSMITH_LIBDIR.
    println!("cargo:rustc-link-search=native={folder}");
    println!("cargo:rustc-link-lib=dylib=opsmith");
    println!("cargo:libdir={folder}");
}
