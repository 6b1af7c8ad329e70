mod cases;
mod programs;

// These lean on a shell, and on limits that only Unix has.
#[cfg(unix)]
mod runner;
