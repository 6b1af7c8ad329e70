mod local_program;
mod solution;

#[allow(dead_code)]
#[path = "../../examples/oracle.rs"]
mod oracle;

fn every_map_of_up_to_3_x_4() -> Vec<String> {
    let mut maps = Vec::new();
    for height in 1..=3 {
        for width in 1..=4 {
            for land in 0..1 << (height * width) {
                maps.push(oracle::map_of(height, width, |cell| (land >> cell) & 1 == 1));
            }
        }
    }
    maps
}
