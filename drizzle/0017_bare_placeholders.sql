-- A deleted comment whose replies are all gone leaves no placeholder. A deleted episode's comments are already off its novel's count.
WITH removed AS (
  DELETE FROM comments
  WHERE deleted_at IS NOT NULL AND NOT EXISTS (SELECT FROM comments reply WHERE reply.parent_id = comments.id)
  RETURNING novel_id, episode_id
), by_episode AS (
  UPDATE episodes SET comment_count = comment_count - gone.total
  FROM (SELECT episode_id, count(*) AS total FROM removed GROUP BY episode_id) gone
  WHERE episodes.id = gone.episode_id
)
UPDATE novels SET comment_count = novels.comment_count - gone.total
FROM (
  SELECT removed.novel_id, count(*) AS total
  FROM removed LEFT JOIN episodes ON episodes.id = removed.episode_id
  WHERE episodes.deleted_at IS NULL
  GROUP BY removed.novel_id
) gone
WHERE novels.id = gone.novel_id;
