mod local_program;
mod matrices;
mod solution;

#[allow(dead_code)]
#[path = "../../examples/oracle.rs"]
mod oracle;
