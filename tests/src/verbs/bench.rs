//! `bench`: each package's `benches/speed.rs`.

use super::Settings;
use crate::base::files::succeeds;
use crate::Result;

pub fn bench(settings: Settings) -> Result<bool> {
    let scope = settings.get("P").map_or(vec!["--workspace"], |name| vec!["--package", name]);
    succeeds(settings.workspace.cargo().args(["bench", "--quiet", "--bench", "speed"]).args(scope))
}
