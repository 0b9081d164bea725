//! Draws tables of figures, with a bar behind each that has one.

use crate::arcade::results::table::Table;
use crate::web::platform::dom::Node;
use crate::web::platform::words;

/// Those with no rows are left out.
pub fn draw(holder: &Node, tables: &[Table]) {
    for (figure, table) in holder.rows("figure-table", tables.iter().filter(|table| !table.rows.is_empty())) {
        figure.find("h4").say(table.title.clone());
        figure.find(".sideways").set("aria-label", &words::say(&table.title));
        for (heading, words) in figure.find("thead tr").rows("figure-heading", &table.headings) {
            heading.say(words.clone());
        }
        for (row, cells) in figure.find("tbody").rows("figure-row", &table.rows) {
            for (node, (index, cell)) in row.rows("figure-cell", cells.iter().enumerate()) {
                node.set("role", if index == 0 { "rowheader" } else { "cell" }).flag("data-bar", cell.bar.is_some());
                let text = words::fill(&cell.text);
                let text = if cell.is_day { words::day(&text) } else { text };
                node.number("--share", cell.bar.unwrap_or(0.0) as f32).say(text.as_str());
            }
        }
        for (line, note) in figure.find(".figure-notes").rows("line", &table.notes) {
            line.say(note.clone());
        }
    }
}
