use shared_io::{Error, Reader};

fn main() -> Result<(), Error> {
    let mut input = Reader::new(std::io::stdin().lock());
    let a: i64 = input.int()?;
    let b: i64 = input.int()?;
    println!("{}", a + b);
    Ok(())
}
