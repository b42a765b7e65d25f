"""Seeding the randomness that a page adds to each deal."""

import json

from tests.support import seeds

# The count is in sessionStorage, which is a tab's own and outlasts a reload. Each size has its own, because
# Playwright draws an id for every socket that it routes, and timing decides how many those are.
SCRIPT = """(seed) => {
    if (!location.host) return;
    const counts = sessionStorage;
    crypto.getRandomValues = (array) => {
        const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
        const key = `test.draws.${bytes.length}`;
        counts[key] = Number(counts[key] ?? 0) + 1;
        bytes.forEach((_, place) => {
            let hash = 0;
            for (const letter of `${place} ${counts[key]} ${location.hostname} ${seed}`) {
                hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1);
                hash ^= hash >>> 15;
            }
            bytes[place] = hash >>> 24;
        });
        return array;
    };
}"""


def seed_tabs(context):
    """Have each tab that `context.new_page` opens draw numbers of its own from the test's seed."""
    open_tab = context.new_page

    def open_seeded_tab():
        tab = open_tab()
        tab.add_init_script(f"({SCRIPT})({json.dumps(seeds.rng('tab').randbytes(16).hex())})")
        return tab

    context.new_page = open_seeded_tab
