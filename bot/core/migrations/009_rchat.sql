-- JSON, by seat: the totals of earlier games that stand at the head of its sheet. No figure counts them

ALTER TABLE games ADD COLUMN carried TEXT;
