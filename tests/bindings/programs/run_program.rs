//! Runs an ExecuTorch program on ones, with no libtorch.

use opsmith::executorch::{Method, Program, Value};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let program = Program::open(&std::env::args().nth(1).ok_or("no program")?)?;
    let method = Method::load_with(&program, "forward").call()?;
    let outputs = method.run(&[&Value::from_slice(&[1f32; 8], &[2, 4])?])?;
    for each in outputs.item(0)?.to_vec::<f32>()? {
        println!("{each}");
    }
    assert!(Program::open("").is_err());
    print!("{}", std::fs::read_to_string("/proc/self/maps")?);
    Ok(())
}
