//! Trains two small networks on one set of data: one after the other, and then on a thread each.

use std::{thread, time::Instant};

use opsmith::{Optimizer, Result, Tensor};

fn train(images: &Tensor, labels: &Tensor) -> Result<()> {
    let made = |size: &[i64]| &Tensor::randn_with(size).call()? * 0.1;
    let w = [
        &made(&[128, 64])?,
        &made(&[128])?,
        &made(&[10, 128])?,
        &made(&[10])?,
    ];
    w.iter().try_for_each(|each| each.requires_grad_(true))?;
    let adam = Optimizer::adam_with(&w).call()?;
    for step in 0..100 {
        let rows = step % 32 * 32..(step % 32 + 1) * 32;
        let hidden = images.i(rows.clone())?.linear(w[0], Some(w[1]))?.relu()?;
        let scores = hidden.linear(w[2], Some(w[3]))?;
        adam.zero_grad(true)?;
        scores
            .cross_entropy_with(&labels.i(rows)?)
            .call()?
            .backprop()?;
        adam.step()?;
    }
    Ok(())
}

fn main() -> Result<()> {
    Tensor::set_num_threads(1)?;
    let images = Tensor::rand_with(&[1024, 64]).call()?;
    let labels = Tensor::randint_with(10, &[1024]).call()?;
    let one = || train(&images, &labels).unwrap();
    for _ in 0..10 {
        let start = Instant::now();
        (0..2).for_each(|_| one());
        println!("one {}", start.elapsed().as_secs_f64());
        let start = Instant::now();
        thread::scope(|scope| (0..2).for_each(|_| drop(scope.spawn(one))));
        println!("two {}", start.elapsed().as_secs_f64());
    }
    Ok(())
}
