use opsmith::{Result, Tensor};

fn main() -> Result<()> {
    let x = Tensor::from_slice(&[1f32, 2., 3., 4.], &[2, 2])?;
    println!("{}", sampler::end(&x, sampler::Side::First, Some(&[0]))?);
    println!("{}", sampler::end_with(&x).call()?);
    println!("{}", sampler::Tally::new_with().call()?.add(&x)?);
    let (text, side, device, number) = sampler::match_with(&x).call()?;
    assert_eq!((side, device), (sampler::Side::Last, x.device()?));
    println!("{text}{}", number.to_f64());
    println!("{}", sampler::project(&x, &x.i(0)?, None).unwrap_err());
    Ok(())
}
