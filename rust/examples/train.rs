//! Trains a 2-16-1 network to multiply its two inputs, as docs/examples/train.c does.

use opsmith::{Reduction, Result, Tensor};

fn randn(size: &[i64]) -> Result<Tensor> {
    Tensor::randn(size, None, None, None, None, None)
}

fn main() -> Result<()> {
    Tensor::manual_seed(0)?;
    let inputs = randn(&[64, 2])?;
    let targets = inputs.prod_dim(1, true, None)?;
    let [w1, b1, w2, b2] = [
        randn(&[16, 2])?,
        randn(&[16])?,
        randn(&[1, 16])?,
        randn(&[1])?,
    ];
    let parameters = [&w1, &b1, &w2, &b2];
    for parameter in parameters {
        parameter.requires_grad_(true)?;
    }
    let adam = Tensor::optimizer_adam(&parameters, 0.05, 0.9, 0.999, 1e-8, 0.0, false, false)?;

    for step in 1..=300 {
        let predictions = inputs
            .linear(&w1, Some(&b1))?
            .tanh()?
            .linear(&w2, Some(&b2))?;
        let loss = predictions.mse_loss(&targets, Reduction::Mean, None)?;
        Tensor::optimizer_zero_grad(&adam, true)?;
        Tensor::backward(&[&loss], &[], None, false, &[])?;
        Tensor::optimizer_step(&adam)?;
        if step % 100 == 0 {
            println!("step {step} loss {:.6}", loss.to_vec::<f64>()?[0]);
        }
    }
    Ok(())
}
