problem_format_version: 2023-07-draft
type: [scoring, interactive]
name: Guessing
source: Birdie's tests
license: cc0
