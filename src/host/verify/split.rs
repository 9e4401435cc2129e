//! Cutting an export into its documents, and an mbox into its mails, without holding either.

use std::io::{self, BufRead, Read};
use std::ops::Range;

use crate::report::mime;
use crate::store::LARGEST;

/// In one file, which may therefore be of any size.
const MOST_PARTS: usize = 100_000;

/// The byte ranges between `---` lines that hold more than comments.
pub fn documents(reader: impl BufRead) -> io::Result<Vec<Range<u64>>> {
    let (mut ranges, mut start, mut has_content, mut count) = (Vec::new(), 0, false, 0);
    each_line(reader, |line, place| {
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii_end();
        if place.start - start > LARGEST as u64 {
            let cause = format!("it holds a document larger than {} MiB", LARGEST >> 20);
            return Err(io::Error::other(cause));
        } else if line.is_empty() || text == b"---" {
            ranges.extend(has_content.then_some(start..place.start));
            (start, has_content, count) = (place.end, false, count + usize::from(place.start > 0));
        } else {
            has_content |= !matches!(text.trim_ascii_start().first(), None | Some(b'#' | b'%'));
        }
        within_limit(count, "documents")
    })?;
    Ok(ranges)
}

/// The byte range of each mail. One begins at a `From ` line that a header follows.
pub fn mails(reader: impl BufRead) -> io::Result<Vec<Range<u64>>> {
    let (mut starts, mut candidate, mut is_after_blank) = (vec![0], None, false);
    each_line(reader, |line, place| {
        let name = line.iter().position(|&byte| byte == b':').map(|colon| &line[..colon]);
        let is_header = name.is_some_and(|name| name.iter().all(u8::is_ascii_graphic));
        starts.extend(candidate.take().filter(|_| is_header));
        candidate = (is_after_blank && line.starts_with(b"From ")).then_some(place.start);
        is_after_blank = line.trim_ascii().is_empty();
        starts.extend(line.is_empty().then_some(place.start));
        within_limit(starts.len() - 1, "mails")
    })?;
    Ok(starts.windows(2).map(|pair| pair[0]..pair[1]).collect())
}

fn within_limit(count: usize, parts: &str) -> io::Result<()> {
    match count <= MOST_PARTS {
        true => Ok(()),
        false => Err(io::Error::other(format!("it holds more than {MOST_PARTS} {parts}"))),
    }
}

/// Gives each line with its place, and at the end an empty one. A huge line comes in pieces.
fn each_line(
    mut reader: impl BufRead,
    mut take: impl FnMut(&[u8], Range<u64>) -> io::Result<()>,
) -> io::Result<()> {
    let (mut line, mut end) = (Vec::new(), 0);
    loop {
        line.clear();
        let length = reader.by_ref().take(mime::MAX_BYTES as u64).read_until(b'\n', &mut line)?;
        take(&line, end..end + length as u64)?;
        if length == 0 {
            return Ok(());
        }
        end += length as u64;
    }
}
