CREATE TABLE "players" (
	"user_id" uuid NOT NULL,
	"episode_id" uuid NOT NULL,
	"played_at" timestamp (3) with time zone NOT NULL,
	"purchase_id" uuid,
	CONSTRAINT "players_user_id_episode_id_pk" PRIMARY KEY("user_id","episode_id")
);
--> statement-breakpoint
CREATE TABLE "plays" (
	"episode_id" uuid PRIMARY KEY NOT NULL,
	"novel_id" uuid NOT NULL,
	"role" text NOT NULL,
	"scene" text NOT NULL,
	"character_ids" uuid[] NOT NULL,
	"is_open" boolean NOT NULL,
	"player_count" integer DEFAULT 0 NOT NULL,
	"buyer_count" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "messages" DROP CONSTRAINT "messages_speaker_id_characters_id_fk";
--> statement-breakpoint
ALTER TABLE "tarot_draws" DROP CONSTRAINT "tarot_draws_reader_id_characters_id_fk";
--> statement-breakpoint
ALTER TABLE "cast_members" ADD COLUMN "persona_id" uuid DEFAULT gen_random_uuid() NOT NULL;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "is_play" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "group_members" ADD COLUMN "persona_id" uuid;--> statement-breakpoint
ALTER TABLE "players" ADD CONSTRAINT "players_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "players" ADD CONSTRAINT "players_episode_id_plays_episode_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."plays"("episode_id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "players" ADD CONSTRAINT "players_purchase_id_purchases_id_fk" FOREIGN KEY ("purchase_id") REFERENCES "public"."purchases"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "plays" ADD CONSTRAINT "plays_episode_id_episodes_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."episodes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "plays" ADD CONSTRAINT "plays_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "players_episode" ON "players" USING btree ("episode_id");--> statement-breakpoint
CREATE INDEX "players_purchase" ON "players" USING btree ("purchase_id") WHERE "players"."purchase_id" is not null;--> statement-breakpoint
CREATE INDEX "plays_novel" ON "plays" USING btree ("novel_id","created_at","episode_id");--> statement-breakpoint
-- A member that has left its cast gets an id that only its chat knows.
UPDATE "group_members" m SET "persona_id" = coalesce(
	(SELECT k."persona_id" FROM "cast_members" k WHERE (k."novel_id", k."character_id") = (c."novel_id", m."character_id")),
	gen_random_uuid())
FROM "conversations" c WHERE c."id" = m."conversation_id" AND c."kind" = 'novel';--> statement-breakpoint
UPDATE "messages" s SET "speaker_id" = m."persona_id" FROM "group_members" m
WHERE m."persona_id" IS NOT NULL AND (s."conversation_id", s."speaker_id") = (m."conversation_id", m."character_id");--> statement-breakpoint
UPDATE "tarot_draws" d SET "reader_id" = m."persona_id" FROM "group_members" m
WHERE m."persona_id" IS NOT NULL AND (d."conversation_id", d."reader_id") = (m."conversation_id", m."character_id");
