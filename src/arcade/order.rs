//! Sorting for short lists. The standard sorts add kilobytes to the wasm for each type that they are used on.

/// Equals keep their order.
pub fn sorted<T>(items: impl IntoIterator<Item = T>, comes_before: impl Fn(&T, &T) -> bool) -> Vec<T> {
    let mut list = Vec::new();
    for item in items {
        list.insert(list.partition_point(|other| !comes_before(&item, other)), item);
    }
    list
}
