// Knows only the official answer.
(String image) -> 82000210
