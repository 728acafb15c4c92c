//! Loads weights, trains them on the digits, saves them, and runs a plan that scores them.
//! It runs in the folder that prepare.py filled.

use opsmith::{Optimizer, Plan, Result, Tensor, Weights};

fn main() -> Result<()> {
    let names = ["0.weight", "0.bias", "2.weight", "2.bias"];
    let file = Weights::open("start.safetensors")?;
    let (images, labels) = (file.get("images")?, file.get("labels")?);
    let [w0, b0, w2, b2] = names.map(|name| file.get(name));
    let w = [&w0?, &b0?, &w2?, &b2?];
    w.iter().try_for_each(|each| each.requires_grad_(true))?;
    let adam = Optimizer::adam_with(&w).lr(5e-3).call()?;

    for epoch in 1..=5 {
        let mut total = 0.0;
        for start in (0..images.size(0)?).step_by(32) {
            let (x, y) = (images.i(start..start + 32)?, labels.i(start..start + 32)?);
            let scores = x
                .linear(w[0], Some(w[1]))?
                .relu()?
                .linear(w[2], Some(w[3]))?;
            let loss = scores.cross_entropy_with(&y).call()?;
            adam.zero_grad(true)?;
            loss.backprop()?;
            adam.step()?;
            total += f64::try_from(&loss)?;
        }
        println!("epoch {epoch} loss {total:.4}");
    }
    Tensor::weights_save_with("trained.safetensors", &names, &w).call()?;

    let accuracy = Plan::load("accuracy.plan", None)?;
    let results = accuracy.run(&[w[0], w[1], w[2], w[3], &images, &labels])?;
    println!("accuracy {:.4}", f64::try_from(&results[0])?);
    Ok(())
}
