"""Imitations of the browsers' translators. Their other language is English in full-width letters, backwards."""

_SCRIPT = """(browser) => {
    const translate = (words) => words.replace(/[a-z]/gi, (each) => String.fromCharCode(each.charCodeAt() + 0xfee0));
    const isText = (node) => node.nodeType === Node.TEXT_NODE;
    const isInline = (node) => isText(node) || getComputedStyle(node).display === "inline";
    const font = (child) => {
        const element = document.createElement("font");
        element.append(child);
        return element;
    };
    // A sentence's parts in their new order, with neighbouring texts as one string.
    const reworded = (nodes) => nodes.reduce((parts, node) => {
        if (!isText(node)) return [node, ...parts];
        const joined = typeof parts[0] === "string" ? parts.shift() : "";
        return [joined + translate(node.data), ...parts];
    }, []);
    const done = new WeakMap();

    const rewrite = {
        // Each text gives way to two nested <font> elements.
        chrome: (nodes) => reworded(nodes).map((part) => typeof part === "string" ? font(font(part)) : part),
        // The page's own nodes are moved into <font> elements.
        edge: (nodes) => nodes.map((node) => {
            if (isText(node)) node.data = translate(node.data);
            return font(node);
        }),
        // The texts are new, and an element whose words are parted by the translation is cloned.
        safari: (nodes) => reworded(nodes).flatMap((part) => {
            if (typeof part === "string" || !part.translate || part.children.length || !part.firstChild) return part;
            const clone = part.cloneNode(), words = translate(part.textContent);
            [part.textContent, clone.textContent] = [words.slice(0, 1), words.slice(1)];
            return [part, clone];
        }),
        // The page's texts are used again in order, whatever they held, and those left over are dropped.
        firefox: (nodes) => {
            const texts = nodes.filter(isText);
            return reworded(nodes).map((part) =>
                typeof part === "string" ? Object.assign(texts.shift(), { data: part }) : part);
        },
    }[browser];

    function visit(element) {
        if (element.translate === false || element.matches("svg, textarea, noscript")) return;
        const sentences = [[]];
        for (const node of element.childNodes) isInline(node) ? sentences.at(-1).push(node) : sentences.push([]);
        const isNew = (node) => isText(node) && node.data.trim() && done.get(node) !== node.data;
        for (const nodes of sentences.filter((nodes) => nodes.some(isNew))) {
            const place = new Comment();
            nodes[0].before(place);
            nodes.forEach((node) => node.remove());
            const parts = rewrite(nodes).map((part) => typeof part === "string" ? new Text(part) : part);
            for (let part of parts) {
                while (part.localName === "font" && part.firstChild) part = part.firstChild;
                if (isText(part) && !/[a-z]/i.test(part.data)) done.set(part, part.data);
            }
            place.replaceWith(...parts);
        }
        [...element.children].forEach(visit);
    }

    let timer;
    const observer = new MutationObserver(() => timer ??= setTimeout(() => {
        visit(document.body);
        observer.takeRecords();
        timer = undefined;
    }));
    observer.observe(document, { subtree: true, childList: true, characterData: true });
}"""

TRANSLATORS = ("chrome", "edge", "safari", "firefox")

# Each box's letters and figures, back in English and in any order; then what is yet to translate, and all the text.
READ = """() => {
    const boxes = [...document.body.querySelectorAll("*")].filter((element) =>
        !element.closest("svg") && getComputedStyle(element).display !== "inline" && element.localName !== "font");
    const isBox = new Set(boxes);
    const own = (node) => node.data ?? [...node.childNodes].filter((child) => !isBox.has(child)).map(own).join("");
    const letters = (box) => [...own(box).normalize("NFKC").replace(/\\s/g, "")].sort().join("");
    const english = (node) => node.data ?? (node.translate === false || node.matches("svg, textarea")
        ? "" : [...node.childNodes].map(english).join(""));
    return {
        boxes: boxes.filter(letters).map((box) => `${box.closest("[class]")?.className}: ${letters(box)}`).sort(),
        english: english(document.body).match(/[a-z]+/gi),
        text: document.body.textContent,
    };
}"""


def translate(page, browser):
    """Have `page` translated as by `browser`, from its next load, and again whenever it changes."""
    page.add_init_script(f"({_SCRIPT})({browser!r})")


def translated(words):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in words)
