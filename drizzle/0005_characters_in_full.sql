CREATE TABLE "analytics_events" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "analytics_events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"user_id" uuid,
	"properties" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "character_drafts" (
	"holder" text PRIMARY KEY NOT NULL,
	"values" jsonb NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "character_proposals" (
	"character_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"sheet" jsonb,
	"image_id" uuid,
	CONSTRAINT "character_proposals_character_id_kind_pk" PRIMARY KEY("character_id","kind")
);
--> statement-breakpoint
CREATE TABLE "character_translations" (
	"character_id" uuid NOT NULL,
	"locale" text NOT NULL,
	"source_hash" text NOT NULL,
	"sheet" jsonb NOT NULL,
	CONSTRAINT "character_translations_character_id_locale_pk" PRIMARY KEY("character_id","locale")
);
--> statement-breakpoint
CREATE TABLE "character_visitors" (
	"character_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"last_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "character_visitors_character_id_user_id_pk" PRIMARY KEY("character_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "staged_cards" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"file_name" text NOT NULL,
	"card" jsonb NOT NULL,
	"image_hash" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "image_compensations" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"generation_id" uuid NOT NULL,
	"granted_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "character_images" ADD COLUMN "origin" text DEFAULT 'new_character' NOT NULL;--> statement-breakpoint
ALTER TABLE "character_images" ADD COLUMN "applied_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "character_images" ADD COLUMN "deselected_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "card" jsonb;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "brief" jsonb;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "source_novel" jsonb;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "parent_id" uuid;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "version" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "is_portrait_confirmed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "is_owed_portrait" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "has_free_regenerations" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "is_favourite" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "is_saved" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "popularity" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "search_terms" "tsvector" DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "deleted_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "generations" ADD COLUMN "subject_id" uuid;--> statement-breakpoint
ALTER TABLE "generations" ADD COLUMN "dismissed_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "analytics_events" ADD CONSTRAINT "analytics_events_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "character_proposals" ADD CONSTRAINT "character_proposals_character_id_characters_id_fk" FOREIGN KEY ("character_id") REFERENCES "public"."characters"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "character_proposals" ADD CONSTRAINT "character_proposals_image_id_character_images_id_fk" FOREIGN KEY ("image_id") REFERENCES "public"."character_images"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "character_translations" ADD CONSTRAINT "character_translations_character_id_characters_id_fk" FOREIGN KEY ("character_id") REFERENCES "public"."characters"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "character_visitors" ADD CONSTRAINT "character_visitors_character_id_characters_id_fk" FOREIGN KEY ("character_id") REFERENCES "public"."characters"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "character_visitors" ADD CONSTRAINT "character_visitors_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staged_cards" ADD CONSTRAINT "staged_cards_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "image_compensations" ADD CONSTRAINT "image_compensations_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "analytics_events_name" ON "analytics_events" USING btree ("name","created_at");--> statement-breakpoint
CREATE INDEX "character_visitors_time" ON "character_visitors" USING btree ("last_at");--> statement-breakpoint
CREATE INDEX "staged_cards_user" ON "staged_cards" USING btree ("user_id");--> statement-breakpoint
ALTER TABLE "characters" ADD CONSTRAINT "characters_parent_id_characters_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."characters"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "characters_popular" ON "characters" USING btree ("popularity","created_at","id") WHERE "characters"."is_public";--> statement-breakpoint
CREATE INDEX "characters_newest" ON "characters" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "characters_search" ON "characters" USING gin ("search_terms");--> statement-breakpoint
CREATE UNIQUE INDEX "characters_version" ON "characters" USING btree ("parent_id","version") WHERE "characters"."parent_id" is not null;--> statement-breakpoint
CREATE INDEX "generations_subject" ON "generations" USING btree ("subject_id","created_at");--> statement-breakpoint
ALTER TABLE "characters" ADD CONSTRAINT "characters_deleted" CHECK ("characters"."deleted_at" is null or not ("characters"."is_public" or "characters"."is_favourite"));