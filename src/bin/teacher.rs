//! The entry point of the teacher's desk, a bundle that players never download.

fn main() {
    #[cfg(target_arch = "wasm32")]
    rockpool::web::start_desk();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("The teacher's desk runs in a browser. Start ./arcade serve, and open teacher/");
}
