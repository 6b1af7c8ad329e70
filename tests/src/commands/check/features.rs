//! The features that are on in `cargo test --workspace`. For one package alone, cargo would leave
//! off those that only another package turns on.

use crate::base::files::output_of;
use crate::base::value::Value;
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::build::cargo;

/// A package, as `cargo tree` shows it.
struct Node<'a> {
    is_a_member: bool,
    name: &'a str,
    features: &'a str,
}

/// Each member of the workspace, with the packages that it lists below it.
#[derive(Default)]
pub struct Tree(String);

impl Tree {
    /// `scope` has `--workspace`, or else one `--package`. Cargo must download all that those need.
    pub fn read(workspace: &Workspace, scope: &[&str]) -> Result<Tree> {
        let mut cargo = cargo::command(workspace)?;
        cargo.args(["tree", "--color=never", "--edges=normal,dev", "--no-dedupe"]).args(scope);
        cargo.args(["--depth=1", "--prefix=depth", "--format= {f} {p}"]);
        output_of(&mut cargo).map(Tree)
    }

    /// For `--features`: a package's own, such as `big`, and its dependencies', such as `cplib?/big`.
    /// The `?` leaves an optional dependency off.
    pub fn features_of(&self, package: &Value) -> Vec<String> {
        let is_it = |node: &Node| node.is_a_member && package.get("name").text() == Some(node.name);
        let mut nodes = self.0.lines().filter_map(Node::parse).skip_while(|node| !is_it(node));
        let mut features = nodes.next().map_or(Vec::new(), |own| own.features_after(""));
        for used in nodes.take_while(|node| !node.is_a_member) {
            if let Some(key) = key_of(used.name, package) {
                features.extend(used.features_after(&format!("{key}?/")));
            }
        }
        features
    }
}

impl<'a> Node<'a> {
    /// A line is like `1 big,default cplib v0.1.0`.
    fn parse(line: &'a str) -> Option<Self> {
        let mut words = line.split(' ');
        let is_a_member = words.next()? == "0";
        let features = words.next()?;
        Some(Node { is_a_member, name: words.next()?, features })
    }

    fn features_after(&self, prefix: &str) -> Vec<String> {
        self.features.split_terminator(',').map(|feature| format!("{prefix}{feature}")).collect()
    }
}

/// What a package's manifest calls a dependency. `None` if it lists two versions of it.
fn key_of<'a>(name: &'a str, package: &'a Value) -> Option<&'a str> {
    let entries = package.get("dependencies").list()?.iter();
    let entries = entries.filter(|entry| entry.get("name").text() == Some(name));
    let mut keys = entries.map(|entry| entry.get("rename").text().unwrap_or(name));
    keys.next().filter(|&first| keys.all(|key| key == first))
}
