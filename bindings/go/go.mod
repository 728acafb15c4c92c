module opsmith

go 1.19
