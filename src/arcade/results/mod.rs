//! What the desk makes of answers and surveys: tables for its tabs and for the report.

pub mod quiz_check;
pub mod quiz_results;
pub mod survey_tables;
pub mod table;
