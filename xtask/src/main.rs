//! `cargo xtask web` builds the page, `web/dist/alcuin.html`.

mod licences;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

const MOST_BYTES: u64 = 2_500_000;

fn main() -> Result<()> {
    ensure!(
        std::env::args().skip(1).eq(["web"]),
        "usage: cargo xtask web"
    );
    let (root, shell) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join(".."),
        Shell::new()?,
    );
    shell.change_dir(&root);
    // Another toolchain's `cargo`, for a machine whose own cannot get the target.
    let cargo = shell
        .var("WASM_CARGO")
        .unwrap_or_else(|_| "cargo".to_owned());
    let rustc = Some(Path::new(&cargo).with_file_name("rustc")).filter(|_| cargo != "cargo");
    cmd!(
        shell,
        "{cargo} build --release --package alcuin-wasm --target wasm32-unknown-unknown --target-dir target/wasm"
    )
    .envs(rustc.map(|rustc| ("RUSTC", rustc)))
    .run()
    .context("if the target is missing, add it: rustup target add wasm32-unknown-unknown")?;
    Bindgen::new()
        .input_path(root.join("target/wasm/wasm32-unknown-unknown/release/alcuin_wasm.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(root.join("web/generated"))?;

    shell.write_file("web/generated/licences.md", licences::notices(&shell)?)?;

    shell.change_dir("web");
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    cmd!(
        shell,
        "{npm} install --no-audit --no-fund --no-save --loglevel=error"
    )
    .run()?;
    cmd!(shell, "{npm} run --silent build").run()?;
    let bytes = root.join("web/dist/alcuin.html").metadata()?.len();
    println!("web/dist/alcuin.html: {bytes} bytes");
    ensure!(
        bytes <= MOST_BYTES,
        "the page may have at most {MOST_BYTES} bytes"
    );
    Ok(())
}
