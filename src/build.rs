//! The shaders are embedded by their folder, so Cargo has to be told that a new file there changes the program.

fn main() {
    println!("cargo::rerun-if-changed=shaders");
}
