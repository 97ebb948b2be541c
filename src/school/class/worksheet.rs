//! Moodle's offline grading worksheet: reading it, and filling it in.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::Student;
use super::words::ClassText;
use crate::frontend::page::Page;
use crate::frontend::spreadsheet::{self, Separator};
use crate::spelling::{Lang, Spelled};
use crate::text;

const MOST_MEGABYTES: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Identifier,
    Name,
    Grade,
    Maximum,
    Modified,
    Comments,
}

#[derive(Debug, PartialEq)]
pub enum WorksheetError {
    Unreadable {
        path: PathBuf,
        cause: ErrorKind,
    },
    TooLarge {
        path: PathBuf,
        most_megabytes: u64,
    },
    Workbook {
        path: PathBuf,
    },
    NoColumn {
        path: PathBuf,
        column: Column,
    },
    BadMaximum {
        path: PathBuf,
        row: usize,
        text: String,
    },
    NobodyMatches {
        path: PathBuf,
    },
    SharedId {
        id: String,
    },
}

pub struct Worksheet {
    path: PathBuf,
    header: Vec<String>,
    rows: Vec<Row>,
    grade_column: usize,
    comments_column: Option<usize>,
    decimal_mark: &'static str,
}

struct Row {
    cells: Vec<String>,
    /// The number in `Participante 101`.
    id: String,
    /// For the teacher's summary. Rows are never matched by it.
    name: String,
    maximum: f64,
}

/// One student's result.
pub struct Grade<'a> {
    pub student: &'a Student,
    /// From 0 to 1. Absent if the work is not marked.
    pub share: Option<f64>,
    pub comment: String,
}

/// The worksheet as it goes back, and what the teacher should know of it.
#[derive(Default)]
pub struct FilledWorksheet {
    pub lines: Vec<String>,
    rows: usize,
    filled: usize,
    unmarked: Vec<String>,
    without_work: Vec<String>,
    without_row: Vec<String>,
    kept_grades: Vec<KeptGrade>,
    kept_comments: Vec<String>,
}

struct KeptGrade {
    name: String,
    kept: String,
    ours: String,
}

impl Worksheet {
    pub fn read(path: &Path) -> Result<Self, WorksheetError> {
        let path = path.to_owned();
        let mut bytes = Vec::new();
        let read = File::open(&path)
            .and_then(|file| file.take(MOST_MEGABYTES << 20).read_to_end(&mut bytes));
        match read {
            Err(error) => Err(WorksheetError::Unreadable {
                path,
                cause: error.kind(),
            }),
            Ok(count) if count as u64 == MOST_MEGABYTES << 20 => Err(WorksheetError::TooLarge {
                path,
                most_megabytes: MOST_MEGABYTES,
            }),
            Ok(_) if bytes.starts_with(b"PK") => Err(WorksheetError::Workbook { path }),
            Ok(_) => Self::parse(path, &text::decode(&bytes)),
        }
    }

    fn parse(path: PathBuf, text: &str) -> Result<Self, WorksheetError> {
        let lacks = |column| WorksheetError::NoColumn {
            path: path.clone(),
            column,
        };
        let (separator, mut records) = Separator::ALL
            .into_iter()
            .find_map(|separator| Some((separator, from_the_header(text, separator)?)))
            .ok_or(lacks(Column::Identifier))?;
        let header = records.remove(0);
        let needed = |column| index_of(column, &header).ok_or(lacks(column));
        let id_column = needed(Column::Identifier)?;
        let grade_column = needed(Column::Grade)?;
        let maximum_column = needed(Column::Maximum)?;
        needed(Column::Modified)?;
        let name_column = index_of(Column::Name, &header).unwrap_or(id_column);

        // Excel drops the decimals of `10,00`. If it also wrote semicolons, the teacher writes a comma.
        let is_spanish =
            text::key(&header[id_column]) == text::key(&Lang::Es.text(Column::Identifier));
        let mut decimal_mark = if is_spanish && separator == Separator::Semicolon {
            ","
        } else {
            "."
        };
        let mut rows = Vec::new();
        for (row, mut cells) in (2..).zip(records) {
            cells.resize(cells.len().max(header.len()), String::new());
            let id: String = cells[id_column]
                .chars()
                .filter(char::is_ascii_digit)
                .collect();
            // An empty row, or one that the teacher has added for an average, is nobody's.
            if id.is_empty() {
                continue;
            }
            let text = cells[maximum_column].clone();
            let Some(maximum) = number_in(&text) else {
                return Err(WorksheetError::BadMaximum { path, row, text });
            };
            decimal_mark = [",", "."]
                .into_iter()
                .find(|mark| text.contains(mark))
                .unwrap_or(decimal_mark);
            rows.push(Row {
                id,
                name: cells[name_column].clone(),
                maximum,
                cells,
            });
        }
        Ok(Self {
            comments_column: index_of(Column::Comments, &header),
            path,
            header,
            rows,
            grade_column,
            decimal_mark,
        })
    }

    pub fn check(&self, students: &[Student]) -> Result<(), WorksheetError> {
        let mut distinct = HashSet::new();
        let mut ids = students.iter().filter_map(Student::moodle_id);
        if let Some(id) = ids.find(|&id| !distinct.insert(id)) {
            return Err(WorksheetError::SharedId { id: id.to_string() });
        }
        if !self
            .rows
            .iter()
            .any(|row| distinct.contains(row.id.as_str()))
        {
            return Err(WorksheetError::NobodyMatches {
                path: self.path.clone(),
            });
        }
        Ok(())
    }

    pub fn fill(&self, grades: &[Grade]) -> FilledWorksheet {
        let by_id: HashMap<&str, &Grade> = grades
            .iter()
            .filter_map(|grade| Some((grade.student.moodle_id()?, grade)))
            .collect();
        let mut filled = FilledWorksheet {
            rows: self.rows.len(),
            ..FilledWorksheet::default()
        };
        let mut records = vec![self.header.clone()];
        for row in &self.rows {
            let mut cells = row.cells.clone();
            match by_id.get(row.id.as_str()) {
                Some(grade) if let Some(share) = grade.share => {
                    self.put_grade(
                        &mut cells,
                        share * row.maximum,
                        &grade.student.name,
                        &mut filled,
                    );
                    self.put_comment(&mut cells, grade, &mut filled);
                }
                Some(grade) => filled.unmarked.push(grade.student.name.clone()),
                None => filled.without_work.push(row.name.clone()),
            }
            records.push(cells);
        }
        let ids: HashSet<&str> = self.rows.iter().map(|row| row.id.as_str()).collect();
        for Grade { student, .. } in grades {
            if student.moodle_id().is_none_or(|id| !ids.contains(id)) {
                filled.without_row.push(student.name.clone());
            }
        }
        filled.lines = spreadsheet::of_records(records, Separator::Comma).collect();
        filled
    }

    fn put_grade(
        &self,
        cells: &mut [String],
        grade: f64,
        name: &str,
        filled: &mut FilledWorksheet,
    ) {
        let ours = format!("{grade:.2}").replace('.', self.decimal_mark);
        let cell = &mut cells[self.grade_column];
        if cell.trim().is_empty() {
            *cell = ours;
            filled.filled += 1;
        } else if number_in(cell) != number_in(&ours) {
            filled.kept_grades.push(KeptGrade {
                name: name.to_owned(),
                kept: cell.clone(),
                ours,
            });
        }
    }

    fn put_comment(&self, cells: &mut [String], grade: &Grade, filled: &mut FilledWorksheet) {
        let Some(column) = self.comments_column else {
            return;
        };
        // Moodle shows a comment as a web page, and it may quote what the program printed.
        let ours =
            spreadsheet::without_formulas(&grade.comment.replace('<', "‹").replace('>', "›"));
        if cells[column].trim().is_empty() {
            cells[column] = ours;
        } else if cells[column] != ours {
            filled.kept_comments.push(grade.student.name.clone());
        }
    }
}

/// The records from the one that has the column of identifiers. Absent if none has it.
fn from_the_header(text: &str, separator: Separator) -> Option<Vec<Vec<String>>> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator.byte())
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let records: Vec<Vec<String>> = reader
        .into_records()
        .map_while(Result::ok)
        .map(|record| record.iter().map(str::to_owned).collect::<Vec<String>>())
        .skip_while(|cells| index_of(Column::Identifier, cells).is_none())
        .collect();
    (!records.is_empty()).then_some(records)
}

/// A heading may be in either language.
fn index_of(column: Column, header: &[String]) -> Option<usize> {
    let names: Vec<String> = Lang::ALL
        .iter()
        .map(|lang| text::key(&lang.text(column)))
        .collect();
    header
        .iter()
        .position(|cell| names.contains(&text::key(cell)))
}

/// With either decimal mark.
fn number_in(cell: &str) -> Option<f64> {
    let number: f64 = cell.trim().replace(',', ".").parse().ok()?;
    (number.is_finite() && number >= 0.0).then_some(number)
}

impl FilledWorksheet {
    pub fn write_summary(&self, page: &mut Page) {
        page.title(ClassText::WorksheetTitle);
        page.item(ClassText::Filled {
            filled: self.filled,
            rows: self.rows,
        });
        let lists = [
            (
                &self.unmarked,
                ClassText::LeftEmpty {
                    names: &self.unmarked,
                },
            ),
            (
                &self.without_work,
                ClassText::NothingHandedIn {
                    names: &self.without_work,
                },
            ),
            (
                &self.without_row,
                ClassText::NotInWorksheet {
                    names: &self.without_row,
                },
            ),
            (
                &self.kept_comments,
                ClassText::CommentsKept {
                    names: &self.kept_comments,
                },
            ),
        ];
        for (names, text) in lists {
            if !names.is_empty() {
                page.item(text);
            }
        }
        for KeptGrade { name, kept, ours } in &self.kept_grades {
            page.item(ClassText::GradeKept { name, kept, ours });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: &str =
        "Identifier,Full name,Grade,Maximum grade,Last modified (grade),Feedback comments\n";

    fn student(id: &str) -> Student {
        Student {
            name: format!("s{id}"),
            id: Some(id.to_owned()),
            is_from_moodle: true,
            programs: Vec::new(),
            obstacles: Vec::new(),
        }
    }

    /// Student 1 has passed two thirds, student 2 is not marked, and student 9 has no row.
    fn filled(text: &str) -> FilledWorksheet {
        let students = ["1", "2", "9"].map(student);
        let shares = [Some(2.0 / 3.0), None, Some(1.0)];
        let grades = students.iter().zip(shares).map(|(student, share)| Grade {
            student,
            share,
            comment: "<b>".to_owned(),
        });
        let worksheet = Worksheet::parse(PathBuf::new(), text).unwrap();
        worksheet.fill(&grades.collect::<Vec<_>>())
    }

    #[test]
    fn only_the_empty_cells_of_marked_work_change() {
        let sheet = filled(&format!(
            "{ENGLISH}Participant 1,A,,100.00,-,\nParticipant 2,B,,100.00,-,\nParticipant 3,C,,100.00,-,\n"
        ));
        assert_eq!(
            sheet.lines[1..],
            [
                "Participant 1,A,66.67,100.00,-,‹b›\n",
                "Participant 2,B,,100.00,-,\n",
                "Participant 3,C,,100.00,-,\n"
            ]
        );
        assert_eq!(
            [sheet.unmarked, sheet.without_work, sheet.without_row],
            [["s2"], ["C"], ["s9"]]
        );

        let sheet = filled(&format!("{ENGLISH}Participant 1,A,0,10.00,-,Late\n"));
        assert_eq!(sheet.lines[1], "Participant 1,A,0,10.00,-,Late\n");
        assert_eq!(
            (
                sheet.kept_grades[0].ours.as_str(),
                sheet.kept_comments.len()
            ),
            ("6.67", 1)
        );
    }

    #[test]
    fn a_sheet_from_excel_goes_back_with_commas_and_the_teachers_decimal_mark() {
        let header =
            "Identificador;Calificación;Calificación máxima;Última modificación (calificación)";
        for (maximum, grade) in [("10", "\"6,67\""), ("10.00", "6.67")] {
            let sheet = filled(&format!(
                "sep=;\r\n{header}\r\nParticipante 1;;{maximum};-\r\n;;;\r\n"
            ));
            assert_eq!(
                sheet.lines[1..],
                [format!("Participante 1,{grade},{maximum},-\n")]
            );
        }
    }

    #[test]
    fn a_wrong_sheet_is_refused_with_its_cause() {
        let error = |text: &str, ids: &[&str]| {
            let students: Vec<Student> = ids.iter().map(|id| student(id)).collect();
            let checked =
                Worksheet::parse(PathBuf::new(), text).and_then(|sheet| sheet.check(&students));
            format!("{:?}", checked.unwrap_err())
        };
        let good = format!("{ENGLISH}Participant 1,A,,10,-,\n");
        assert!(error(&good.replace(",Grade", ",Nota"), &["1"]).contains("column: Grade"));
        assert!(error(&good.replace("10", "Apto"), &["1"]).starts_with("BadMaximum"));
        assert!(error(&good, &["11"]).starts_with("NobodyMatches"));
        assert!(error(&good, &["1", "1"]).starts_with("SharedId"));
    }
}
