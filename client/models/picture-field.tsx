import { ImageUp } from 'lucide-react';
import { assetPath, LARGEST_UPLOAD } from '#shared/protocol/assets';
import { megabytes } from '../net/assets-api';
import { Failure } from '../ui/states';
import { EarlierUploads } from './earlier-uploads';
import { ChooseFiles, UploadProgress } from './upload-controls';
import { useUpload } from './use-upload';

interface PictureFieldProps {
  hash: string | undefined;
  onChange(hash: string | undefined): void;
}

/** A picture to cover the mat. */
export function PictureField({ hash, onChange }: PictureFieldProps) {
  const { sent, error, start, cancel } = useUpload('picture', (uploaded) => onChange(uploaded.hash));
  return (
    <div className="field picture-field" role="group" aria-label="Mat picture">
      {hash && <img src={assetPath(hash)} alt="The mat’s picture" />}
      {sent === null ? (
        <div className="row">
          <ChooseFiles
            label={hash ? 'Change the picture' : 'Upload a picture'}
            icon={<ImageUp size={16} />}
            accept=".png,.jpg,.jpeg,.webp"
            onChoose={start}
          />
          {hash && (
            <button type="button" onClick={() => onChange(undefined)}>
              Take it off
            </button>
          )}
        </div>
      ) : (
        <UploadProgress sent={sent} onCancel={cancel} />
      )}
      <span className="quiet small">
        PNG, JPEG or WebP, up to {megabytes(LARGEST_UPLOAD)}. It is cropped to fill the table, and changes no rule.
      </span>
      <Failure message={error} />
      {!hash && <EarlierUploads kind="picture" onPick={(asset) => onChange(asset.hash)} />}
    </div>
  );
}
