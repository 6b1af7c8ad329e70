//! `receive`: makes a problem of each task in one click of Competitive Companion.

mod listener;
mod naming;
mod task;

use super::arguments::Arguments;
use super::creator::Creator;
use crate::base::files::read_text;
use crate::base::terminal::say;
use crate::base::{numbered, Result};
use crate::scaffold::names;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};
use task::Task;

/// Where the extension sends each click.
const PORTS: [u16; 7] = [27121, 10045, 10043, 10042, 6174, 4244, 1327];
/// How long the next problem of a contest may take.
const MOST_WAIT: Duration = Duration::from_secs(30);

pub fn receive(arguments: Arguments) -> Result<bool> {
    let ports = match arguments.number("PORT")?.map(u16::try_from) {
        None => PORTS.to_vec(),
        Some(Ok(port)) => vec![port],
        Some(Err(_)) => return Err("PORT must be at most 65535".into()),
    };
    let (port, requests) = listener::listen(&ports)?;
    say(format!(
        "waiting on port {port} for Competitive Companion. Click it on a problem or a contest."
    ));

    let mut creator = Creator::new(&arguments.workspace);
    let mut arrived: Vec<(Task, String)> = Vec::new();
    let mut deadline = None;
    let is_whole = loop {
        let Some(task) = next_task(&requests, deadline) else {
            say(format!("the other problems did not arrive within {MOST_WAIT:?}"));
            break false;
        };
        let of_its_click = arrived.iter().filter(|(other, _)| other.click == task.click).count();
        let is_last = of_its_click + 1 >= task.click_size;
        let name = store(&mut creator, &task, &arrived)?;
        arrived.push((task, name));
        deadline = Some(Instant::now() + MOST_WAIT);
        if is_last {
            break true;
        }
    };
    if let Some((_, name)) = arrived.first() {
        say(format!("write {name}/src/solution.rs, then: make copy P={name}"));
    }
    creator.finish();
    Ok(is_whole)
}

fn next_task(requests: &Receiver<Result<String>>, deadline: Option<Instant>) -> Option<Task> {
    loop {
        let request = match deadline {
            Some(deadline) => requests.recv_timeout(deadline - Instant::now()).ok()?,
            None => requests.recv().ok()?,
        };
        match request.and_then(|body| Task::parse(&body)) {
            Ok(task) => return Some(task),
            Err(fault) => say(format!("ignored a request, because {}", task::one_line(&fault))),
        }
    }
}

/// Writes the task's folder unless it is there from before, and returns its name.
fn store(creator: &mut Creator, task: &Task, arrived: &[(Task, String)]) -> Result<String> {
    let workspace = creator.workspace;
    let is_from_before = |name: &String| {
        let manifest = read_text(&workspace.root.join(name).join("Cargo.toml"));
        let is_this_task =
            |manifest: String| task.name_is_unique || manifest.contains(&task.heading);
        manifest.is_ok_and(is_this_task) && arrived.iter().all(|(_, other)| other != name)
    };
    let mut taken = numbered(&task.name).take_while(|name| names::is_taken(workspace, name));
    if let Some(name) = taken.find(is_from_before) {
        say(format!("{name}/ is already there, and is left as it is"));
        return Ok(name);
    }
    let name = names::first_free(workspace, &task.name);
    creator.create(&name, &task.draft)?;
    say(format!("created {name}/: {}", task.summary()));
    for warning in &task.warnings {
        say(format!("  {warning}"));
    }
    Ok(name)
}
