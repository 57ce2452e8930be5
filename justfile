# The recipes that need system packages install what is missing on Debian and Ubuntu, and say so.

set positional-arguments

program := "cargo run --release --locked --quiet --"

# Open the sandbox; with no display, play the meadow headless and save a picture.
run *arguments:
    #!/usr/bin/env bash
    set -euo pipefail
    if [[ "$(uname)" != Linux || -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]]; then
        .ci/install window
        exec cargo run --release --locked -- "$@"
    fi
    .ci/install headless
    echo "There is no display, so this runs headless." >&2
    [[ $# -gt 0 && $1 != -* ]] || set -- meadow "$@"
    [[ " $* " == *" --ticks"* ]] || set -- "$@" --ticks 12000
    mkdir -p target
    cargo run --release --locked -- run "$@" --picture target/farm.png --zoom 2
    echo "The picture is in $PWD/target/farm.png" >&2

# Run the tests. They run side by side, so lavapipe's own threads would only get in the way.
test *arguments:
    @.ci/install tests
    LP_NUM_THREADS=0 cargo test --release --locked "$@"

# Run the long checks of what a colony does: all of them, or those whose names contain a word.
acceptance name="":
    @.ci/install headless
    cargo test --release --locked --test acceptance -- --show-output {{ name }}

# Rewrite the golden hashes. The commit that does so must say which rule changed.
golden:
    REWRITE_GOLDEN=1 "{{ just_executable() }}" test --test gpu golden::

# Try many mangled scenes, settings and saves.
fuzz cases="1000":
    FUZZ_CASES={{ cases }} "{{ just_executable() }}" test --test gpu fuzz::

# Send the window random input, and print its memory as it goes.
soak minutes="30":
    @.ci/install tests
    cargo build --release --locked
    tests/soak target/release/formicarium {{ minutes }}

# Type-check for Windows, with the toolchain that downloads nothing; needs `rustup target add x86_64-pc-windows-gnu`.
windows:
    cargo clippy --locked --all-targets --target x86_64-pc-windows-gnu -- -D warnings

# Type-check for macOS; needs `rustup target add aarch64-apple-darwin`.
macos:
    cargo clippy --locked --all-targets --target aarch64-apple-darwin -- -D warnings

# Check formatting and lints: as it ships, and as it is tested with and without the window.
lint:
    @.ci/install lint
    cargo fmt --check
    cargo clippy --locked -- -D warnings
    cargo clippy --locked --all-targets -- -D warnings
    cargo clippy --locked --all-targets --no-default-features -- -D warnings

# Print the speed table.
bench:
    @.ci/install headless
    {{ program }} bench

# Rewrite the settings page from the declarations.
docs:
    #!/usr/bin/env bash
    set -euo pipefail
    settings=$({{ program }} config)
    introduction=$(sed '/^```toml/q' docs/settings.md)
    printf '%s\n%s\n```\n' "$introduction" "$settings" > docs/settings.md

# Remake the gallery's pictures; needs ImageMagick
thumbnails:
    #!/usr/bin/env bash
    set -euo pipefail
    for scene in meadow:16000 classic:40000 founding:50000 rivals:30000 flood:1200 trails:1500 maze:3000 hourglass:700 \
        million:2000 bridge{,_close,_equal,_late}:5000 two_foods:5000 nest_size:60000 collapse:60000 {age,moisture}:10000; do
        picture=assets/scenes/${scene%:*}.png
        {{ program }} run "${scene%:*}" --ticks "${scene#*:}" --picture "$picture" > /dev/null
        convert "$picture" -resize 300x200^ -gravity center -extent 300x200 -colors 96 -strip "png8:$picture"
    done
