//! Finds cycles by walking along links with one hand on the wall. Such walks pass each link
//! once in each direction, and go round the smallest cycles that there are.

use super::corners::cells;
use super::{Board, Corner, Corners, Search, Tile, Unsolved};

/// Bit `d` stands for the direction `d` eighths of a turn clockwise from east.
type Directions = u8;

#[derive(Clone, Copy, Default)]
struct Mark {
    /// Where the corner has a link whenever the colours match.
    possible: Directions,
    walked: Directions,
    inside: bool,
    on_path: bool,
}

pub struct Finder<'a> {
    corners: &'a Corners,
    marks: Vec<Mark>,
    steps: [i32; 8],
}

impl<'a> Finder<'a> {
    pub fn new(puzzle: &Board, corners: &'a Corners) -> Self {
        let (width, down) = (puzzle.size + 1, puzzle.size as i32 + 1);
        let steps = [1, down + 1, down, down - 1, -1, -down - 1, -down, -down + 1];
        let mut marks = vec![Mark::default(); width * width];
        let mut allow = |from: usize, to: usize, direction: u32| {
            marks[from].possible |= 1 << direction;
            marks[to].possible |= 1 << (direction + 4);
        };
        for (cell, [nw, ne, sw, se]) in cells(puzzle.size) {
            // The gap in the first cell keeps the border from being a cycle itself.
            if cell > 0 && cell < puzzle.size {
                allow(nw, ne, 0);
            }
            allow(sw, se, 0);
            allow(nw, sw, 2);
            allow(ne, se, 2);
            match puzzle.tiles[cell] {
                Tile(7) => allow(ne, sw, 3),
                Tile(8) => allow(nw, se, 1),
                _ => {}
            }
        }
        Finder { corners, marks, steps }
    }

    /// Finds a cycle through every suspect that is on one, as its corners in order. The suspects
    /// must include each corner whose colour is new.
    pub fn find(
        &mut self,
        suspects: &[Corner],
        search: &mut Search,
    ) -> Result<Vec<Vec<Corner>>, Unsolved> {
        for &corner in suspects {
            self.marks[corner as usize].inside = search.holds(self.corners.inside[corner as usize]);
        }
        let (mut cycles, mut trodden, mut path) = (Vec::new(), Vec::new(), Vec::new());
        for &start in suspects {
            let mut fresh = self.links(start) & !self.marks[start as usize].walked;
            while fresh != 0 {
                let (mut corner, mut direction) = (start, fresh.trailing_zeros());
                loop {
                    let mark = &mut self.marks[corner as usize];
                    let again = mark.walked & (1 << direction) != 0;
                    mark.walked |= 1 << direction;
                    self.arrive(corner, &mut path, &mut cycles);
                    if again {
                        break;
                    }
                    trodden.push(corner);
                    corner = corner.wrapping_add_signed(self.steps[direction as usize]);
                    // Take the first link clockwise from the one that led here.
                    let turn = direction + 5;
                    direction = (turn + self.links(corner).rotate_right(turn).trailing_zeros()) % 8;
                }
                path.clear();
                self.marks[start as usize].on_path = false;
                fresh &= !self.marks[start as usize].walked;
            }
        }
        trodden.iter().for_each(|&corner| self.marks[corner as usize].walked = 0);
        search.spend(4 * (suspects.len() + trodden.len())).map(|()| cycles)
    }

    /// Extends the path, or cuts off the stretch that has led back to it.
    fn arrive(&mut self, corner: Corner, path: &mut Vec<Corner>, cycles: &mut Vec<Vec<Corner>>) {
        if self.marks[corner as usize].on_path {
            let first = path.iter().rposition(|&earlier| earlier == corner).expect("on the path");
            // A shorter stretch is only a link walked there and back.
            if path.len() - first > 2 {
                cycles.push(path[first..].to_vec());
            }
            path.drain(first..).for_each(|left| self.marks[left as usize].on_path = false);
        }
        self.marks[corner as usize].on_path = true;
        path.push(corner);
    }

    fn links(&self, corner: Corner) -> Directions {
        let here = self.marks[corner as usize];
        let matches = |step| {
            self.marks
                .get(corner.wrapping_add_signed(step) as usize)
                .is_some_and(|there| there.inside == here.inside)
        };
        here.possible & self.steps.iter().rfold(0, |links, &step| 2 * links + matches(step) as u8)
    }
}
