CREATE TABLE IF NOT EXISTS "Puzzle" (
  "id"           SERIAL PRIMARY KEY,
  "slug"         TEXT NOT NULL UNIQUE,
  "title"        TEXT NOT NULL,
  "difficultyId" TEXT NOT NULL,
  "gradeId"      TEXT,
  "themeId"      TEXT,
  "language"     TEXT NOT NULL,
  "largePrint"   BOOLEAN NOT NULL,
  "size"         INTEGER NOT NULL,
  "gridData"     JSONB NOT NULL,
  "wordList"     JSONB NOT NULL,
  "solutionData" JSONB NOT NULL
)
