CREATE TABLE "group_members" (
	"conversation_id" uuid NOT NULL,
	"character_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"presence" jsonb NOT NULL,
	CONSTRAINT "group_members_conversation_id_character_id_pk" PRIMARY KEY("conversation_id","character_id")
);
--> statement-breakpoint
CREATE TABLE "meter_changes" (
	"message_id" uuid PRIMARY KEY NOT NULL,
	"conversation_id" uuid NOT NULL,
	"day" date NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"outcome" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "memories" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"conversation_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"text" text NOT NULL,
	"source_ids" uuid[] DEFAULT '{}' NOT NULL,
	"from_seq" integer DEFAULT 0 NOT NULL,
	"to_seq" integer DEFAULT 0 NOT NULL,
	"pinned" boolean DEFAULT false NOT NULL,
	"by_user" boolean DEFAULT false NOT NULL,
	"replaced_by" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "memories_kind" CHECK ("memories"."kind" in ('fact', 'summary'))
);
--> statement-breakpoint
CREATE TABLE "tarot_draws" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"conversation_id" uuid NOT NULL,
	"question" text NOT NULL,
	"spread" text NOT NULL,
	"cards" jsonb NOT NULL,
	"reading" jsonb,
	"message_id" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "tarot_draws_messageId_unique" UNIQUE("message_id")
);
--> statement-breakpoint
ALTER TABLE "messages" DROP CONSTRAINT "messages_order";--> statement-breakpoint
ALTER TABLE "conversations" ALTER COLUMN "character_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "kind" text DEFAULT 'character' NOT NULL;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "meters" jsonb;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "title" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "mode" text DEFAULT 'advanced' NOT NULL;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "story" jsonb;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "persona_name" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "conversations" ADD COLUMN "persona_about" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "variant" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "shown" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "speaker_id" uuid;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "kind" text DEFAULT 'normal' NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "reply_to_seq" integer;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "stopped" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "edited" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "forgotten" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "unread" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "recalled" jsonb;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "proposal" jsonb;--> statement-breakpoint
ALTER TABLE "group_members" ADD CONSTRAINT "group_members_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_members" ADD CONSTRAINT "group_members_character_id_characters_id_fk" FOREIGN KEY ("character_id") REFERENCES "public"."characters"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "meter_changes" ADD CONSTRAINT "meter_changes_message_id_messages_id_fk" FOREIGN KEY ("message_id") REFERENCES "public"."messages"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "meter_changes" ADD CONSTRAINT "meter_changes_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memories" ADD CONSTRAINT "memories_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memories" ADD CONSTRAINT "memories_replaced_by_memories_id_fk" FOREIGN KEY ("replaced_by") REFERENCES "public"."memories"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tarot_draws" ADD CONSTRAINT "tarot_draws_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tarot_draws" ADD CONSTRAINT "tarot_draws_message_id_messages_id_fk" FOREIGN KEY ("message_id") REFERENCES "public"."messages"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "meter_changes_day" ON "meter_changes" USING btree ("conversation_id","day");--> statement-breakpoint
CREATE INDEX "memories_recent" ON "memories" USING btree ("conversation_id","kind","created_at","id");--> statement-breakpoint
CREATE INDEX "memories_replaced" ON "memories" USING btree ("replaced_by") WHERE "memories"."replaced_by" is not null;--> statement-breakpoint
CREATE INDEX "tarot_draws_chat" ON "tarot_draws" USING btree ("conversation_id");--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_speaker_id_characters_id_fk" FOREIGN KEY ("speaker_id") REFERENCES "public"."characters"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "messages_shown" ON "messages" USING btree ("conversation_id","seq") WHERE "messages"."shown";--> statement-breakpoint
CREATE INDEX "messages_unread" ON "messages" USING btree ("conversation_id","seq") WHERE "messages"."unread";--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_variant" UNIQUE("conversation_id","seq","variant");--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_partner" CHECK (("conversations"."kind" = 'character') = ("conversations"."character_id" is not null));