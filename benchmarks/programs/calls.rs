//! The calls of calls.c.

use std::time::Instant;

use opsmith::{Result, Tensor};

fn time<T>(name: &str, call: impl Fn() -> Result<T>) -> Result<()> {
    let mut best = 1f64;
    for _ in 0..100 {
        let start = Instant::now();
        for _ in 0..800 {
            call()?;
        }
        best = best.min(start.elapsed().as_secs_f64() / 800.);
    }
    println!("{name} {best}");
    Ok(())
}

fn main() -> Result<()> {
    let randn = || Tensor::randn_with(&[8, 8]).call();
    let (a, b, sum, leaf) = (randn()?, randn()?, randn()?, randn()?);
    leaf.requires_grad_(true)?;
    time("add", || &a + &b)?;
    time("relu", || a.relu())?;
    time("add_", || sum.add_(&b, 1))?;
    time("exp", || a.exp())?;
    time("recorded", || leaf.exp())
}
