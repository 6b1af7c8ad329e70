impl Solution {
    pub fn sum(a: i32, b: i32) -> i32 {
        a + b
    }
}
