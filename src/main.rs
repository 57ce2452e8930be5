fn main() -> std::process::ExitCode {
    formicarium::cli::main()
}
