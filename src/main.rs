#[global_allocator]
static ALLOCATOR: alcuin::cli::Allocator = alcuin::cli::Allocator;

fn main() -> std::process::ExitCode {
    alcuin::cli::run(std::env::args_os()).into()
}
