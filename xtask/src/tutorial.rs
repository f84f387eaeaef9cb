//! Carries out the code blocks of a page.
//!
//! | block | what is done |
//! | --- | --- |
//! | `sh` | It is run. It must succeed, or fail if it says `# fails`. |
//! | `text` | Each line must be in what the last command printed. |
//! | `diff` | The line before it names a file, in which the `-` line is changed to the `+` line. |
//! | any other | The line before it names a file, which is written. |

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The last thing in backquotes.
fn named_file(prose: &str) -> Result<&str> {
    prose.rsplit('`').nth(1).with_context(|| format!("no file is named before a block, in: {prose}"))
}

pub fn follow(page: &str, folder: &Path, prepare: impl Fn(&mut Command)) -> Result<()> {
    let (parts, mut printed) = (Vec::from_iter(page.split("```")), String::new());
    for pair in parts.chunks_exact(2) {
        let (prose, (kind, body)) = (pair[0], pair[1].split_once('\n').context("a block is empty")?);
        match kind {
            "sh" => {
                let mut shell = Command::new("sh");
                prepare(shell.current_dir(folder).args(["-ec", body]));
                let output = crate::without_own_variables(&mut shell).output()?;
                printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
                ensure!(
                    output.status.success() != body.contains("# fails"),
                    "{body}ended with {}:\n{printed}",
                    output.status
                );
            }
            "text" => {
                for line in body.lines() {
                    ensure!(printed.contains(line.trim()), "`{line}` is not in what was printed:\n{printed}");
                }
            }
            "diff" => {
                let line = |sign| {
                    body.lines().find_map(|line| line.strip_prefix(sign)).context("a diff needs a - and a + line")
                };
                let path = folder.join(named_file(prose)?);
                let (text, old) = (fs::read_to_string(&path)?, line('-')?);
                ensure!(text.contains(old), "{} has no `{old}`", path.display());
                fs::write(path, text.replacen(old, line('+')?, 1))?;
            }
            _ => fs::write(folder.join(named_file(prose)?), body)?,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_fails_where_it_is_wrong() {
        let page =
            "In `a`:\n```yaml\none\n```\nIn `a`:\n```diff\n-one\n+two\n```\n```sh\ncat a\n```\n```text\ntwo\n```\n";
        let works = |page: &str| follow(page, tempfile::tempdir().unwrap().path(), |_| ()).is_ok();
        assert!(works(page));
        for (right, wrong) in
            [("text\ntwo", "text\none"), ("cat a", "cat b"), ("cat a", "cat a # fails"), ("-one", "-three")]
        {
            assert!(!works(&page.replace(right, wrong)), "{wrong}");
        }
    }
}
