pub fn run(_: crate::config::Scene) -> crate::Result<()> { Ok(()) }
