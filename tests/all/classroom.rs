//! Worksheets, and marking what comes back as people really save it.

use std::fs;
use std::path::Path;

use calamine::Reader;
use serde_json::Value;

use crate::command::{Run, command, output, run};

const RIGHT: &str = "农夫带羊过河\n农夫独自返回\n农夫带狼过河\n农夫带羊返回\n农夫带白菜过河\n农夫独自返回\n农夫带羊过河";

pub fn run_in(folder: &Path, line: &str) -> Run {
    let args: Vec<&str> = line.split(' ').collect();
    output(command(&args).current_dir(folder), b"")
}

fn table(csv: &str) -> Vec<Vec<String>> {
    let text = csv.strip_prefix('\u{FEFF}').expect("a byte-order mark");
    let mut reader = csv::ReaderBuilder::new();
    let records = reader
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let cells = |record: csv::StringRecord| record.iter().map(str::to_owned).collect();
    records.into_records().flatten().map(cells).collect()
}

fn column(rows: &[Vec<String>], heading: &str) -> Vec<String> {
    let at = rows[0].iter().position(|own| own == heading).unwrap();
    rows[1..].iter().map(|row| row[at].clone()).collect()
}

/// A key as a student would tell it.
fn in_sentences(key: &str, has_places: bool) -> Vec<String> {
    let loads: Vec<Vec<String>> = serde_json::from_str(&key["moves = ".len()..]).unwrap();
    let tell = |(at, mut load): (usize, Vec<String>)| {
        let way = match load.pop_if(|_| has_places) {
            Some(place) => format!("去{place}"),
            None => ["过河", "返回"][at % 2].to_owned(),
        };
        let who = match load.is_empty() {
            true => "电梯空着".to_owned(),
            false => load.join("和").replace('_', ""),
        };
        format!("第{}步：{who}{way}。", at + 1)
    };
    loads.into_iter().enumerate().map(tell).collect()
}

#[test]
fn a_class_of_forty_from_new_puzzles_to_marks_in_chinese() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    let ran = |line: &str| {
        let ran = run_in(folder.path(), &format!("{line} --lang zh"));
        assert!(ran.code == 0 && ran.out.is_empty(), "{line}: {}", ran.err);
        ran.err
    };
    ran("generate --count 40 --crossings 9 --seed 1 -o 习题.jsonl");
    ran("worksheet 习题.jsonl -o 试卷.html");
    ran("worksheet 习题.jsonl --answers -o 答案.html");
    let [rows, pages, key] = ["习题.jsonl", "试卷.html", "答案.html"]
        .map(|name| fs::read_to_string(file(name)).unwrap());
    assert_eq!(pages.matches("class=\"page\"").count(), 40);
    assert_eq!(pages.matches("<svg").count(), 40);
    assert!(
        !pages.contains("moves")
            && !pages.contains("<table")
            && key.matches("<table").count() == 40
    );

    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "三班 过河问题 答案").unwrap();
    sheet
        .write_row(2, 0, ["学号", "姓名", "题号", "你的答案"])
        .unwrap();
    let mut expected = Vec::new();
    for (student, line) in (0..).zip(rows.lines()) {
        let row: Value = serde_json::from_str(line).unwrap();
        let id = row["id"].as_str().unwrap();
        assert!(pages.contains(&format!("<b>{id}</b>")) && row["metadata"]["crossings"] == 9);
        let has_places = row["question"].as_str().unwrap().contains("\"地点\"");
        let mut steps = in_sentences(row["answer"].as_str().unwrap(), has_places);
        let (kept, verdict) = match student % 10 {
            3 => (4, "unfinished"),
            7 => (0, "no_plan"),
            _ => (9, "solved"),
        };
        steps.truncate(kept);
        expected.push(verdict);
        let cells = [
            &format!("{student:03}"),
            "某同学",
            &id.to_uppercase(),
            &steps.join("\n"),
        ];
        sheet.write_row(3 + 2 * student, 0, cells).unwrap();
    }
    workbook.save(file("作业.xlsx")).unwrap();

    let summary = ran("grade 作业.xlsx --key 习题.jsonl -o 成绩.csv");
    let marks = table(&fs::read_to_string(file("成绩.csv")).unwrap());
    assert_eq!(
        marks[0],
        [
            "学号",
            "姓名",
            "题号",
            "你的答案",
            "verdict",
            "score",
            "step",
            "reason"
        ]
    );
    assert_eq!(column(&marks, "verdict"), expected);
    assert_eq!(column(&marks, "学号")[7], "007");
    assert!(
        summary.contains("没有做完") && !summary.contains("unfinished"),
        "{summary}"
    );

    ran("grade 作业.xlsx --key 习题.jsonl -o 成绩.xlsx");
    let mut written = calamine::open_workbook_auto(file("成绩.xlsx")).unwrap();
    let cells = written.worksheet_range_at(0).unwrap().unwrap();
    let texts = cells
        .rows()
        .map(|row| row.iter().map(ToString::to_string).collect());
    assert_eq!(texts.collect::<Vec<Vec<String>>>(), marks);
}

#[test]
fn csv_in_any_dress_gets_the_same_marks() {
    let folder = tempfile::tempdir().unwrap();
    let clean = format!("学号,答案\n001,\"{RIGHT}\"\n002,\"农夫,狼\"\n003,\n");
    let marked = |bytes: &[u8], options: &str| {
        fs::write(folder.path().join("a.csv"), bytes).unwrap();
        run_in(
            folder.path(),
            &format!("grade a.csv --puzzle 农夫过河 --csv{options}"),
        )
    };
    let verdicts = |ran: Run| column(&table(&ran.out), "verdict");
    let expected = ["solved", "illegal", "no_plan"];
    for text in [
        clean.clone(),
        format!("\u{FEFF}{}", clean.replace('\n', "\r\n")),
        format!(
            "sep=;\n{}",
            clean
                .replace("号,", "号;")
                .replace(",\"", ";\"")
                .replace(",\n", ";\n")
        ),
        clean
            .replace("号,", "号\t")
            .replace(",\"", "\t\"")
            .replace(",\n", "\t\n"),
        format!(
            "作业答案,\n\n{}\n,\n",
            clean.replace("答案", "2、请写出你的答案")
        ),
        format!("答案\n,\n{clean}"),
    ] {
        assert_eq!(verdicts(marked(text.as_bytes(), "")), expected, "{text}");
    }
    let gbk = encoding_rs::GBK.encode(&clean).0;
    assert_eq!(verdicts(marked(&gbk, " --encoding gbk")), expected);
    let summary = marked(clean.as_bytes(), "").err;
    assert!(
        summary.contains("a broken rule") && summary.contains("rule 2"),
        "{summary}"
    );

    for (text, named) in [
        (&gbk[..], "--encoding"),
        (b"name,text\nAnn,impossible", "--field"),
        (b"first answer,second answer\nx,y", "--field"),
        (b"name,answer\nAnn,\"farmer\nBo,impossible", "row 2"),
    ] {
        let refused = marked(text, "");
        assert!(
            refused.code == 2 && refused.out.is_empty() && refused.err.contains(named),
            "{}",
            refused.err
        );
    }
    let spilled = marked(b"name,answer\nAnn,farmer,goat\nBo,=1+1", "");
    let rows = table(&spilled.out);
    assert!(
        spilled.code == 2 && rows[1][2] == "error" && rows[2][1] == "'=1+1",
        "{rows:?}"
    );
}

#[test]
fn a_folder_is_marked_in_order_of_name_by_the_ids_in_the_names() {
    let folder = tempfile::tempdir().unwrap();
    let rows = run("generate --count 2 --seed 3", "").out;
    let answers: Vec<Value> = rows
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let answer = |at: usize| answers[at]["answer"].as_str().unwrap();
    fs::create_dir(folder.path().join("in")).unwrap();
    for (name, text) in [
        ("key.jsonl", &rows[..]),
        ("in/s3-1.txt", answer(0)),
        ("in/Ann s3-2.txt", answer(1)),
        ("in/Bo.txt", answer(1)),
        ("in/.DS_Store", "\0"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let graded = run_in(folder.path(), "grade in --key key.jsonl -o marks.csv");
    let marks = table(&fs::read_to_string(folder.path().join("marks.csv")).unwrap());
    assert_eq!(graded.code, 2);
    assert_eq!(
        column(&marks, "file"),
        ["Ann s3-2.txt", "Bo.txt", "s3-1.txt"]
    );
    assert_eq!(column(&marks, "verdict"), ["solved", "error", "solved"]);
    assert!(run_in(folder.path(), "grade in").err.contains("--puzzle"));
    assert_eq!(
        run_in(folder.path(), "grade in --puzzle farmer -o in/Bo.txt").code,
        2
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("in/Bo.txt")).unwrap(),
        answer(1)
    );
}

#[test]
fn json_lines_may_leave_the_puzzle_out_and_be_marked_as_csv() {
    let rows = "{\"name\": \"Ann\", \"response\": \"impossible\"}\n{\"response\": [[\"farmer\", \"goat\"]], \"name\": 7}";
    let marks = table(&run("grade - --puzzle farmer --csv", rows).out);
    assert_eq!(column(&marks, "name"), ["Ann", "7"]);
    assert_eq!(
        column(&marks, "verdict"),
        ["wrongly_impossible", "unfinished"]
    );
    let kept = run("grade - --puzzle farmer", "name,answer\nAnn,impossible").json();
    assert_eq!(kept["columns"]["name"], "Ann");
}

#[test]
fn a_worksheet_keeps_text_as_text_and_gives_no_length_away() {
    let text = "title = '<i>'\nstory = '<b>'\ntravellers = ['<u>']\nboat = { seats = 1 }\nforbid = { when = 'everyone > 5', because = '<s>' }";
    for line in ["worksheet -", "worksheet - --answers"] {
        let page = run(line, text).out;
        assert!(
            page.contains("&lt;u&gt;")
                && ["<i>", "<u>", "<s>"].iter().all(|tag| !page.contains(tag))
        );
    }
    let lines = |name: &str| {
        run(&format!("worksheet {name}"), "")
            .out
            .matches("<li>")
            .count()
    };
    assert_eq!(lines("couples --set n=2"), lines("couples --set n=4"));
    assert_eq!(
        run("worksheet couples --set n=100 --set seats=4", "").code,
        2
    );
}

#[test]
fn the_exercises_states_are_bits_with_predecessors_and_unsafe_neighbours() {
    let trace = run("trace farmer --bits --json", "").json();
    assert_eq!(
        trace["predecessors"][1],
        serde_json::json!({ "state": "1001", "from": "0000" })
    );
    let graph = run("graph farmer --bits --unsafe --json", "").json();
    let nodes = graph["nodes"].as_array().unwrap();
    let marked = |node: &Value| {
        Some(format!(
            "{} {}",
            node["name"].as_str()?,
            node.get("unsafe")?["rule"]
        ))
    };
    let mut unsafe_states: Vec<String> = nodes.iter().filter_map(marked).collect();
    unsafe_states.sort();
    assert_eq!(
        unsafe_states,
        ["0011 2", "0101 1", "0111 1", "1000 1", "1010 1", "1100 2"]
    );
    assert_eq!(nodes.len(), 16);
    assert_eq!(run("graph island --bits", "").code, 2);
}

#[test]
fn pictures_need_no_style_sheet_and_run_the_way_that_is_asked() {
    let size = |svg: &str, key: &str| -> f64 {
        let (_, rest) = svg.split_once(&format!(" {key}=\"")).unwrap();
        rest.split('"').next().unwrap().parse().unwrap()
    };
    let [right, down, plan] = [
        "graph farmer --direction right",
        "graph farmer --direction down",
        "solve bridge --format svg",
    ]
    .map(|line| run(line, "").out);
    assert!(
        size(&right, "width") > size(&right, "height")
            && size(&down, "width") < size(&down, "height")
    );
    for svg in [right, plan] {
        let mut shapes = svg
            .split('<')
            .filter(|tag| tag.starts_with("rect") || tag.starts_with("path"));
        assert!(!svg.contains("<style") && shapes.all(|tag| tag.contains(" fill=")));
    }
}
