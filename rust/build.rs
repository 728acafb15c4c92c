//! Finds libopsmith through `opsmith config`. OPSMITH_COMMAND names that program if PATH lacks it.

use std::env;
use std::process::Command;

fn main() {
    println!("cargo:rerun-if-env-changed=OPSMITH_COMMAND");
    let command = env::var("OPSMITH_COMMAND").unwrap_or_else(|_| "opsmith".into());
    let output = Command::new(&command)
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
    let folder = String::from_utf8_lossy(&output.stdout)
        .trim_end()
        .to_owned();
    println!("cargo:rustc-link-search=native={folder}");
    println!("cargo:rustc-link-lib=dylib=opsmith");
    // Cargo applies this to our own examples and tests only. Dependents read DEP_OPSMITH_LIBDIR.
    println!("cargo:rustc-link-arg=-Wl,-rpath,{folder}");
    println!("cargo:libdir={folder}");
}
