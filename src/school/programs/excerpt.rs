//! Picks the lines of an error that help its author: the error itself, and the places in their own code.

use super::Language;

const MOST_LINES: usize = 6;

/// From the compiler's first error on.
pub fn compiler_excerpt(message: &str) -> Vec<&str> {
    let lines = own_lines(message);
    let first = lines.iter().position(|line| is_compiler_error(line));
    lines
        .into_iter()
        .skip(first.unwrap_or(0))
        .take(MOST_LINES)
        .collect()
}

/// `errors` is what a program printed before it failed. Java and Node put the error first, and the others last.
pub fn crash_excerpt(language: Language, errors: &str) -> Vec<&str> {
    let lines = own_lines(errors);
    let first = match language {
        Language::Java | Language::Jar => lines
            .iter()
            .rposition(|line| line.contains("Exception in thread")),
        // Node shows the file, the line of code and a pointer. The error comes next.
        Language::JavaScript => {
            let pointer = lines
                .iter()
                .rposition(|line| line.trim().chars().all(|c| c == '^'));
            pointer.map(|index| index.saturating_sub(2))
        }
        Language::Python | Language::C | Language::Cpp | Language::Other => None,
    };
    let first = first.unwrap_or(lines.len().saturating_sub(MOST_LINES));
    lines.into_iter().skip(first).take(MOST_LINES).collect()
}

/// A linker says what is missing before the compiler says "error".
fn is_compiler_error(line: &str) -> bool {
    ["error:", "undefined", "Undefined", "multiple definition"]
        .iter()
        .any(|word| line.contains(word))
}

/// Without blank lines, and without the calls inside the language's own libraries.
fn own_lines(errors: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut is_in_python_library = false;
    for line in errors.lines() {
        let text = line.trim();
        // Python gives each call a line for its file, and then deeper lines for its code.
        if let Some(file) = line.strip_prefix("  File \"") {
            let file = file.to_lowercase().replace('\\', "/");
            let is_absolute = file.starts_with('/') || file.contains(":/");
            is_in_python_library =
                file.starts_with("<frozen") || (is_absolute && file.contains("/lib/"));
        } else if !line.starts_with("    ") {
            is_in_python_library = false;
        }
        let is_library_call = text.strip_prefix("at ").is_some_and(|call| {
            call.starts_with("java.")
                || call.starts_with("jdk.")
                || call.starts_with("sun.")
                || call.starts_with("laberinto.watch.")
                || call.contains("node:")
        });
        if !text.is_empty()
            && !is_in_python_library
            && !is_library_call
            && !text.starts_with("Node.js v")
        {
            lines.push(line);
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_and_the_students_own_calls_are_kept_however_deep_the_trace() {
        let python = format!(
            "nota\n  File \"a.py\", line 2\n    choice([])\n{}IndexError: empty\n",
            "  File \"/usr/lib/python3/random.py\", line 9\n    raise\n".repeat(9)
        );
        assert_eq!(
            crash_excerpt(Language::Python, &python),
            [
                "nota",
                "  File \"a.py\", line 2",
                "    choice([])",
                "IndexError: empty"
            ]
        );
        let java = format!(
            "nota\nException in thread \"main\" X\n{}{}",
            "\tat java.base/Scanner.next\n".repeat(9),
            "\tat A.f(A.java:1)\n".repeat(9)
        );
        assert_eq!(
            crash_excerpt(Language::Java, &java)[..2],
            ["Exception in thread \"main\" X", "\tat A.f(A.java:1)"]
        );
        let node = format!(
            "nota\na.js:1\nnull.x\n     ^\n\nTypeError: x\n{}\nNode.js v20\n",
            "    at Module._load (node:internal/modules)\n".repeat(9)
        );
        assert_eq!(
            crash_excerpt(Language::JavaScript, &node),
            ["a.js:1", "null.x", "     ^", "TypeError: x"]
        );
    }

    #[test]
    fn a_compiler_is_quoted_from_its_first_error() {
        let javac = format!("{}A.java:9: error: x\n", "A.java:1: warning: y\n".repeat(9));
        assert_eq!(compiler_excerpt(&javac), ["A.java:9: error: x"]);
        let linker = "a.c: undefined reference to `f'\ncollect2: error: ld returned 1\n";
        assert_eq!(compiler_excerpt(linker).len(), 2);
    }
}
