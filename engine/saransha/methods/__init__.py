"""From a document to scored candidates, some of them chosen. Each method is a `summarise` function."""
